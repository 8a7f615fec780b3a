import { startModelServer } from "../support/model-server.ts";

/** A model whose `answer` can be changed as the test goes on. Every turn that it explains costs a credit. */
export async function startModel() {
  const model = { answer: { text: "예상 총액은 {{total}}입니다." } };
  const { env, requests } = await startModelServer(() => model.answer);
  return Object.assign(model, { requests, env: { ...env, EXPLANATION_CACHE: "off", PACKS: "renovation" } });
}

export const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
export const PATIENTLY = { timeout: 30_000, interval: 100 };

export async function historyOf(server, { conversationId }) {
  return (await (await server.get(`/v1/conversations/${conversationId}`)).json()).turns;
}

export async function metricOf(server, name) {
  const lines = (await (await server.get("/metrics")).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}
