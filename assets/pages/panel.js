// Shows the HTML that the server drew, and sends back what is clicked, submitted or typed. It holds no clinical logic.

const POLL_MS = 450;
const TYPING_MS = 180;
const KEEP_MS = 1000;

// Change only what differs, so that focus, scrolling and half-filled forms survive a redraw.
function morph(from, to) {
  const wanted = [...to.childNodes];
  const ids = new Set(wanted.map((node) => node.id));
  for (const node of [...from.children]) if (node.id && !ids.has(node.id)) node.remove();
  wanted.forEach((next, index) => {
    const here = from.childNodes[index];
    const old = next.id ? [...from.children].find((node) => node.id === next.id) : here;
    if (!old || old.nodeName !== next.nodeName || old.id !== next.id) return from.insertBefore(next, here ?? null);
    if (old !== here) from.insertBefore(old, here);
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
      return;
    }
    if (old.isEqualNode(next)) return;
    for (const { name } of [...old.attributes]) if (name !== "open" && !next.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of next.attributes) if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
    morph(old, next);
  });
  while (from.childNodes.length > wanted.length) from.lastChild.remove();
}

function fields(form, submitter) {
  const values = {};
  for (const [name, value] of new FormData(form, submitter)) {
    if (name.endsWith("[]")) (values[name.slice(0, -2)] ??= []).push(value);
    else values[name] = value;
  }
  return values;
}

function save({ name, bytes }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10000);
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.textContent);
  } catch {
    getSelection().selectAllChildren(source); // the clipboard API needs HTTPS or loopback
    if (!document.execCommand("copy")) return;
  }
  const label = button.textContent;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 1500);
}

function link(root, target) {
  const findings = target.closest?.("[data-findings]")?.dataset.findings.split(" ") ?? [];
  for (const node of root.querySelectorAll("[data-findings]")) {
    node.classList.toggle("linked", node.dataset.findings.split(" ").some((finding) => findings.includes(finding)));
  }
}

// The message box is Streamlit's, and grows with its text.
function leaveRoom(state) {
  const box = document.querySelector(".st-key-composer");
  state.sizes ??= new ResizeObserver(([{ target }]) => state.root.style.setProperty("--composer", `${target.offsetHeight}px`));
  if (box) state.sizes.observe(box);
}

const messageBox = () => document.querySelector(".st-key-composer textarea");
const hasKeyboard = () => matchMedia("(pointer: fine)").matches; // on a phone, focus would bring up a keyboard over the page

// The message box comes last in the page. It is also the first stop of Tab, and takes whatever is typed outside a field.
function shortenWayToBox(signal) {
  const skip = Object.assign(document.createElement("button"), { className: "dx-skip", textContent: "Go to the message box" });
  skip.addEventListener("click", () => messageBox()?.focus());
  document.body.prepend(skip);
  signal.addEventListener("abort", () => skip.remove());
  const typeInBox = (event) => {
    const isText = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (isText && !event.target.closest("input, textarea, select")) messageBox()?.focus();
  };
  addEventListener("keydown", typeInBox, { signal });
  // The questions stand just over the box on screen, but two panes before it in the page.
  const backToQuestions = (event) => {
    const question = document.querySelector("#questions .question, #stray");
    if (event.key !== "Tab" || !event.shiftKey || event.target !== messageBox() || !question?.offsetParent) return;
    event.preventDefault();
    question.focus();
  };
  addEventListener("keydown", backToQuestions, { signal });
}

// Streamlit draws a new patient's box after the panel.
const ownBox = (state) => document.querySelector(`.st-key-composer [class*="st-key-${state.data.token}"] textarea`);

// Put unsent text into a box that is new, or that was emptied by a sending that failed. Every redraw offers the text, and
// the server believes nothing about the box until this is done, so no order of arrival can lose it.
function refill(state, frames = 0) {
  const box = ownBox(state);
  const { sent, text } = state.data.box;
  if (!box) return frames && requestAnimationFrame(() => refill(state, frames - 1));
  const widget = box.closest("[data-testid=stChatInput]");
  if (state.filled?.widget === widget && state.filled.sent === sent) return;
  state.filled = { widget, sent };
  if (box.value.includes(text)) return;
  const setValue = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value").set; // React wraps the box's own
  setValue.call(box, [text, box.value].filter(Boolean).join("\n"));
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function focusNewBox(state, frames = 300) {
  const box = ownBox(state);
  if (!box) return frames && requestAnimationFrame(() => focusNewBox(state, frames - 1));
  if (!document.activeElement.matches("input, textarea, select")) box.focus();
}

// When what had the focus is gone, the keyboard goes on from the nearest thing that is left. After an answer that is the
// next question and not its "Yes", which a key held down would press.
function redraw(root, html) {
  const drawn = document.createElement("template");
  drawn.innerHTML = html;
  const path = [];
  for (let node = document.activeElement; root.contains(node); node = node.parentElement) path.push(node);
  const answering = path.some((node) => node.id === "questions");
  morph(root, drawn.content);
  if (!path.length || (document.activeElement === path[0] && !path[0].disabled)) return;
  const left = path.find((node, depth) => node.isConnected && !node.disabled && (!depth || node.hasAttribute("tabindex")));
  const next = left || (answering && root.querySelector(".question")) || (hasKeyboard() && messageBox());
  if (next) next.focus({ preventScroll: true });
}

function showWhatIsNew(state) {
  const newest = state.root.querySelector("[data-newest]");
  if (newest?.offsetParent) { // a phone may be showing another pane
    if (newest.dataset.newest !== state.newest) newest.parentElement.scrollTop = newest.offsetTop - 8;
    state.newest = newest.dataset.newest;
  } else state.newest = null;
  const opened = state.root.querySelector("[data-reveal]");
  if (opened && opened.dataset.reveal !== state.opened) opened.scrollIntoView({ block: "nearest" });
  state.opened = opened?.dataset.reveal;
}

// The token lives in this tab's session storage: it outlasts a refresh, and is in no address or history. Each person
// has their own, so that the next one at this tab neither takes it nor loses it.
const slot = (data) => `dxpilot.consultation.${data.owner}`;

const lockName = (token) => `dxpilot.${token}`; // a token may begin with a hyphen, and a lock's name may not

// A duplicated tab inherits the session storage. It can tell, because the first tab holds a lock named by the token.
function hold(token) {
  if (window.dxpilotHeld?.token === token) return;
  window.dxpilotHeld?.release();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  window.dxpilotHeld = { token, release };
  navigator.locks?.request(lockName(token), () => released);
}

async function resume(state, earlier) {
  state.resuming = state.data.token;
  const held = (await navigator.locks?.query())?.held ?? [];
  const inUse = window.dxpilotHeld?.token !== earlier && held.some((lock) => lock.name === lockName(earlier));
  state.send({ do: "resume", earlier, inUse });
}

// Text that is typed and not yet sent is kept by the server, never by the browser, where the next person could read it.
function keepTyped(state) {
  const stopped = new AbortController();
  const keep = async () => {
    if (!state.root.isConnected) return clearInterval(timer), stopped.abort();
    const { token, typedUrl } = state.data;
    refill(state);
    if (state.typedIn !== token) return;
    const boxes = Object.fromEntries([...state.root.querySelectorAll("[data-keep]")].map((box) => [box.name, box.value]));
    const message = ownBox(state)?.value;
    const body = JSON.stringify({ token, sent: state.filled?.sent, boxes: { ...boxes, message } });
    if (body === state.kept) return;
    state.kept = body;
    if (message) sessionStorage.setItem(slot(state.data), token);
    const keepalive = body.length < 20_000; // browsers allow only a small request to outlive its page
    const reply = await fetch(typedUrl, { method: "POST", body, keepalive, redirect: "manual" }).catch(() => null);
    if (!reply || reply.status >= 500) state.kept = null;
  };
  const timer = setInterval(keep, KEEP_MS);
  shortenWayToBox(stopped.signal);
  const options = { capture: true, signal: stopped.signal };
  addEventListener("input", () => (state.typedIn = state.data.token), options);
  for (const name of ["pagehide", "focusout"]) addEventListener(name, keep, options);
  return true;
}

// A long form tells the server what is in it, and a form that is drawn anew gets that back.
function keepDraft(state) {
  clearTimeout(state.drafting);
  if (state.unkept?.isConnected) state.send({ do: "draft", filled: fields(state.unkept) });
  state.unkept = null;
}

function restoreDraft(state) {
  const form = state.root.querySelector("form[data-draft]");
  if (form === state.draftForm) return;
  state.draftForm = form;
  for (const [name, value] of Object.entries((form && state.data.draft) ?? {})) {
    const field = form.elements.namedItem(name);
    if (field?.type === "checkbox") field.checked = true;
    else if (field) field.value = value;
  }
}

const placeOf = (node) => node.closest("[data-place]")?.dataset.place;

function mount(parent) {
  const root = parent.appendChild(document.createElement("div"));
  root.className = "dx";
  const state = { root, queue: [], n: 0 };
  state.send = (action) => {
    state.n = Math.max(state.n + 1, state.data.done + 1);
    state.queue.push({ token: state.data.token, ...action, n: state.n, session: state.data.session });
    state.setStateValue("actions", [...state.queue]);
  };
  root.addEventListener("click", (event) => {
    // The second click of a double click would land on whatever has moved under the pointer, such as the next "Yes".
    if (event.detail > 1 && event.target.closest("button:not([data-do=undo])")) return event.preventDefault();
    const button = event.target.closest("[data-do], [data-copy], [data-fill], [data-unfold], mark[data-findings]");
    if (!button) return;
    if (button.dataset.copy) return copy(button);
    if (button.dataset.unfold) {
      const passage = document.getElementById(button.dataset.unfold);
      passage.open = true;
      return passage.scrollIntoView({ block: "nearest" });
    }
    if (button.dataset.fill) {
      const box = root.querySelector("[data-live]");
      box.value = button.dataset.fill;
      box.focus();
      return box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (!button.dataset.do) return root.querySelector("li.linked")?.scrollIntoView({ block: "nearest" });
    if (!button.dataset.confirm || confirm(button.dataset.confirm)) state.send({ ...button.dataset, place: placeOf(button) });
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    clearTimeout(state.typing);
    const question = event.target.dataset.confirm;
    if (!question || confirm(question)) state.send({ ...fields(event.target, event.submitter), place: placeOf(event.target) });
  });
  root.addEventListener("input", ({ target }) => {
    if (!target.dataset.live) return;
    clearTimeout(state.typing);
    state.typing = setTimeout(() => state.send({ do: target.dataset.live, text: target.value }), TYPING_MS);
  });
  root.addEventListener("input", ({ target }) => {
    if (!target.form?.matches("[data-draft]")) return;
    if (!state.unkept) state.drafting = setTimeout(() => keepDraft(state), KEEP_MS);
    state.unkept = target.form;
  });
  root.addEventListener("focusout", () => keepDraft(state));
  root.addEventListener("change", ({ target }) => {
    if (target.dataset.change) state.send({ do: target.dataset.change, name: target.name, value: target.value });
  });
  root.addEventListener("mouseover", (event) => link(root, event.target));
  return state;
}

export default function ({ parentElement, data, setStateValue }) {
  const state = (parentElement.dxpilot ??= mount(parentElement));
  Object.assign(state, { data, setStateValue });
  state.queue = state.queue.filter((action) => action.n > data.done && action.session === data.session);

  const earlier = data.token && sessionStorage.getItem(slot(data));
  if (data.resumable && earlier && earlier !== data.token) {
    if (state.resuming !== data.token) resume(state, earlier);
    return;
  }
  if (data.token) {
    if (data.begun) sessionStorage.setItem(slot(data), data.token);
    else if (earlier !== data.token) sessionStorage.removeItem(slot(data));
    hold(data.token);
    state.keeping ??= keepTyped(state);
    refill(state, 300);
    leaveRoom(state);
    if (state.focusedFor !== data.token && hasKeyboard()) focusNewBox(state);
    state.focusedFor = data.token;
  }

  if (data.html !== state.html) {
    redraw(state.root, (state.html = data.html));
    restoreDraft(state);
    showWhatIsNew(state);
  }
  if (data.download && data.download.id !== window.dxpilotDownloaded) {
    window.dxpilotDownloaded = data.download.id;
    save(data.download);
    state.send({ do: "poll", got: data.download.id });
  }

  clearTimeout(state.poll);
  if (data.busy) state.poll = setTimeout(() => state.root.isConnected && state.send({ do: "poll" }), POLL_MS);
}
