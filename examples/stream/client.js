// Prints one turn as it arrives, then where each figure came from.
import { createClient } from "hardgate/client";

const client = createClient({ baseUrl: process.argv[2] ?? "http://127.0.0.1:3000" });

for await (const event of client.stream({
  message: "24평 빌라 방 2개 욕실 1개 도배만, 옵션 없음, 현장 조건은 몰라요",
})) {
  if (event.type === "text") process.stdout.write(event.text);
  if (event.type === "final") {
    const { facts, spans } = event.output;
    const shown = facts.filter(({ id }) => spans.some(({ factId }) => factId === id));
    for (const { display, source } of shown) console.log(`\n${display} ← ${JSON.stringify(source)}`);
  }
}
