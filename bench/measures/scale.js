import { join } from "node:path";
import Database from "libsql";
import { cpuPerTurn, inRounds, turn } from "../load.js";
import { newFolder, start } from "../processes.js";
import { MESSAGE } from "../turn.js";

export async function history(model) {
  const server = await start("hardgate", { model });
  const ids = [];
  for (let count = 0; count < 32; count++) ids.push((await turn(server)).output.conversationId);
  const carryOn = (index) => ({ message: MESSAGE, conversationId: ids[index % ids.length] });
  await cpuPerTurn(server, 198 * ids.length, carryOn);
  const ms = await inRounds(3, { first: undefined, twoHundredth: carryOn }, (bodyOf) =>
    cpuPerTurn(server, 320, bodyOf),
  );
  await server.stop();
  return {
    figures: ms,
    targets: [["CPU at a conversation's 200th turn, against its first", ms.twoHundredth / ms.first, 1.2]],
  };
}

export async function stored(model) {
  const env = { DATA_DIR: newFolder() };
  const seed = await start("hardgate", { model, env });
  await turn(seed, { action: "start" });
  await seed.stop();
  multiplyTurns(join(env.DATA_DIR, "hardgate.db"), 1_000_000);

  const servers = { empty: await start("hardgate", { model }), million: await start("hardgate", { model, env }) };
  await inRounds(1, servers, (server) => cpuPerTurn(server, 1500));
  const ms = await inRounds(3, servers, (server) => cpuPerTurn(server, 500));
  await Promise.all(Object.values(servers).map(({ stop }) => stop()));
  return { figures: ms, targets: [["CPU with a million turns stored, against none", ms.million / ms.empty, 1.2]] };
}

/** Copies the one stored greeting under random ids, each with its own conversation and ledger row. */
function multiplyTurns(file, count) {
  const database = new Database(file);
  database.exec(`
    pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -500000;
    create temp table ids as
      with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})
      select lower(hex(randomblob(18))) as turn, lower(hex(randomblob(12))) as conversation from n;
    create temp table one as select * from turns;
    insert into conversations (id, turn_count, updated_at) select conversation, 1, created_at from ids, one;
    insert into turns (id, conversation_id, position, output, audit, created_at)
      select turn, conversation, 1, output, audit, created_at from ids, one;
    insert into ledger (turn_id, account, day, amount) select turn, conversation, date(), 1 from ids;
  `);
  database.close();
}

export async function streams(model) {
  const server = await start("hardgate", { model, pace: "slow", env: { TURN_DEADLINE_MS: "120000" } });
  const outcomes = await Promise.allSettled(Array.from({ length: 1000 }, () => turn(server)));
  const { peakMb } = await server.usage();
  await server.stop();
  const unfinished = outcomes.filter(({ status }) => status === "rejected").length;
  return {
    targets: [
      ["Of 1,000 open streams, those that did not finish", unfinished, 0],
      ["Peak RSS with them open, in MB", peakMb, 400],
    ],
  };
}

export async function memory(model) {
  const server = await start("cachedHardgate", { model });
  const rssAfter = async (turns) => (await cpuPerTurn(server, turns), (await server.usage()).rssMb);
  const figures = { after10k: await rssAfter(10_000), after100k: await rssAfter(90_000) };
  await server.stop();
  return { figures, targets: [["RSS after 100,000 turns, against 10,000", figures.after100k / figures.after10k, 1.1]] };
}
