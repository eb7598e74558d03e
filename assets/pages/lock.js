// Shows who is signed in, tells the server that the browser is in use, and hides the page once it is not.

// Shared by the tabs: whose visit this browser is on, when it was last used, and whether it is over.
const SHARED = "dxpilot.visit";
const EVENTS = ["pointerdown", "pointermove", "keydown", "wheel", "input"];
const LEAVE_MS = 3000;

const shared = () => JSON.parse(localStorage.getItem(SHARED)) ?? {};
const share = (entry) => localStorage.setItem(SHARED, JSON.stringify(entry));

function end(state, why) {
  const { visit, signOutUrl } = state.data;
  state.ended ??= why;
  document.documentElement.classList.add("dx-locked"); // this needs no server
  state.send({ visit, why: state.ended });
  if (shared().visit !== visit) return; // somebody has signed in since, and must not be signed out
  share({ visit, ended: true });
  // Only the proxy can ask for a password, so its session must end even if the server does not answer.
  const leave = () => shared().visit === visit && location.replace(signOutUrl);
  if (signOutUrl) state.leaving ??= setTimeout(leave, LEAVE_MS);
}

async function report(state) {
  const { activeUrl, visit } = state.data;
  state.toldAt = Date.now();
  const request = { method: "POST", headers: { "X-Visit": visit }, redirect: "manual" };
  const reply = await fetch(activeUrl, request).catch(() => null);
  // A proxy that has signed this browser out answers with its sign-in page.
  const refused = reply && (reply.type === "opaqueredirect" || [401, 403].includes(reply.status));
  if (refused && window.dxpilotLock === state) end(state, "lock");
}

function tick(state) {
  const { idleMs, visit } = state.data;
  const tabs = { visit, ...shared() };
  const usedAt = Math.max(state.usedAt, tabs.usedAt ?? 0);
  const idle = idleMs && Date.now() - usedAt >= idleMs;
  if (state.ended || tabs.ended || tabs.visit !== visit || idle) end(state, "lock");
  else if (usedAt > state.toldAt && Date.now() - state.toldAt > (idleMs / 20 || 60_000)) report(state);
}

function start(data) {
  const state = { data, usedAt: Date.now(), toldAt: Date.now() };
  const check = () => tick(state);
  const used = () => {
    if (Date.now() - state.usedAt < 250) return;
    check(); // first, since a machine that wakes from sleep has missed its timers
    if (!state.ended) share({ visit: data.visit, usedAt: (state.usedAt = Date.now()) });
  };
  const timer = setInterval(check, 1000);
  const stopped = new AbortController();
  const options = { capture: true, passive: true, signal: stopped.signal };
  for (const name of EVENTS) addEventListener(name, used, options);
  addEventListener("storage", check, options);
  state.stop = () => {
    clearInterval(timer);
    clearTimeout(state.leaving);
    stopped.abort();
  };
  document.documentElement.classList.remove("dx-locked");
  share({ visit: data.visit, usedAt: state.usedAt });
  return state;
}

function draw(parent, state) {
  parent.querySelector(".who")?.remove();
  const root = parent.appendChild(document.createElement("div"));
  root.className = "dx who";
  root.appendChild(document.createElement("span")).textContent = state.data.user;
  if (!state.data.canSignOut) return;
  const button = root.appendChild(document.createElement("button"));
  button.textContent = "Sign out";
  button.onclick = () => end(state, "sign_out");
}

export default function ({ parentElement, data, setTriggerValue }) {
  if (data.leave) return location.replace(data.leave);
  if (data.reload) return location.reload();
  const isNew = window.dxpilotLock?.data.visit !== data.visit;
  if (isNew) {
    window.dxpilotLock?.stop();
    window.dxpilotLock = start(data);
  }
  // Once the door has replaced this element, there is nobody to tell.
  window.dxpilotLock.send = (event) => parentElement.isConnected && setTriggerValue("event", event);
  if (isNew || !parentElement.querySelector(".who")) draw(parentElement, window.dxpilotLock);
}
