// Medplum's in-memory FHIR server, on a free port of 127.0.0.1. It prints its address when it is ready.
// The argument is a JSON file of {resources, smartConfiguration, token}.
const { readFileSync } = require("node:fs");
const { createServer } = require("node:http");
const { getStatus, indexSearchParameterBundle, indexStructureDefinitionBundle } = require("@medplum/core");
const { readJson } = require("@medplum/definitions");
const { FhirRouter, MemoryRepository } = require("@medplum/fhir-router");

const PAGE_SIZE = 2;
const KINDS = { patient: "Patient", encounter: "Encounter" };

const { resources, smartConfiguration, token } = JSON.parse(readFileSync(process.argv[2]));
const repository = new MemoryRepository();
const router = new FhirRouter();

async function answer(request) {
  const url = new URL(request.url, `http://${request.headers.host}`);
  if (url.pathname === "/.well-known/smart-configuration") return [200, smartConfiguration];
  if (request.method !== "GET" || request.headers.authorization !== `Bearer ${token}`) return [401, {}];

  // Unlike Medplum's full server, the one in memory takes no bare ids in a search, and gives no links to pages.
  const query = url.searchParams;
  for (const [name, kind] of Object.entries(KINDS)) {
    if (query.has(name) && !query.get(name).includes("/")) query.set(name, `${kind}/${query.get(name)}`);
  }
  query.set("_count", PAGE_SIZE);
  const asked = { method: "GET", url: url.pathname + url.search, pathname: "", params: {}, query: {}, headers: {} };
  const [outcome, resource] = await router.handleRequest(asked, repository);
  if (resource?.entry?.length === PAGE_SIZE) {
    query.set("_offset", Number(query.get("_offset")) + PAGE_SIZE);
    resource.link = [{ relation: "next", url: url.href }];
  }
  return [getStatus(outcome), resource ?? outcome];
}

async function main() {
  indexStructureDefinitionBundle(readJson("fhir/r4/profiles-types.json"));
  indexStructureDefinitionBundle(readJson("fhir/r4/profiles-resources.json"));
  indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));
  for (const resource of resources) await repository.createResource(resource);

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, { "Content-Type": "application/fhir+json" }).end(JSON.stringify(body));
  });
  server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
}

main();
