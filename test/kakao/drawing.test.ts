import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emptyOutput } from "../../fallback/safe-output.ts";
import { drawDetails, drawReply } from "../../src/channels/kakao/draw-reply.ts";
import { abbreviate, split } from "../../src/channels/kakao/fit.ts";
import { openServices } from "../../src/open-services.ts";
import { localize } from "../../src/text/text.ts";
import { privateCaller } from "../../src/turn/caller.ts";
import { runTurn } from "../../src/turn/run-turn.ts";
import { read } from "./limits.ts";

const squeezed = (text) => text.replace(/\s/g, "");

/** Every page of a turn's details, as one text. */
function allDetails(output) {
  const texts = [];
  for (let page = 0, hasMore = true; hasMore; page++) {
    const { outputs, quickReplies } = read(drawDetails(output, page));
    hasMore = quickReplies.some(({ extra }) => extra.page === page + 1);
    texts.push(...outputs.slice(0, 2).map(({ simpleText }) => simpleText.text));
  }
  return squeezed(texts.join(""));
}

/** The reply keeps Kakao's limits and its notes, and whatever it leaves out is in the details. */
function expectFaithful(output, missed) {
  const reply = read(drawReply(output, { missed }));
  const details = allDetails(output);
  expect(new Set(reply.labels).size).toBe(reply.labels.length);
  for (const { view } of output.cards) {
    for (const { text } of view.notes) expect(squeezed(reply.text)).toContain(squeezed(text));
    for (const { label, value, detail, cells = [] } of view.sections.flatMap(({ rows }) => rows))
      for (const part of [label, value, detail, ...cells]) expect(details).toContain(squeezed(part?.text ?? ""));
  }
  const lines = output.intent === "handoff" ? [] : output.text.split("\n").map(squeezed);
  for (const line of lines) expect(details).toContain(line);
  if (lines.some((line) => !squeezed(reply.text).includes(line)))
    expect(reply.quickReplies.some(({ extra }) => extra.show === output.turnId)).toBe(true);
  return reply;
}

describe("every pack's replies", () => {
  it("stay inside Kakao's limits wherever its examples and buttons lead", { timeout: 120_000 }, async () => {
    const services = await openServices({ env: { DATA_DIR: ":memory:" } });
    const { tools, packs } = services.catalog;
    const openings = tools.flatMap(({ title, examples = [] }) =>
      [title, ...examples].flatMap((text) => [localize(text, "ko"), localize(text, "en")]),
    );
    const step = fc.oneof(
      { weight: 4, arbitrary: fc.nat(9) },
      fc.constantFrom("왜 그렇게 나와요?", "잘 모르겠어요", "안녕하세요", "상담원 바꿔 주세요", ...openings),
    );
    const drawn = new Set();
    let users = 0;
    for (const [seed, opening] of openings.entries()) {
      const walk = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 7 }), async (steps) => {
        const options = { caller: privateCaller("bot", String(users++)), standing: true };
        let actions = [];
        for (const each of [opening, ...steps]) {
          const request =
            typeof each === "string" ? { message: each } : { action: actions[each % actions.length]?.id ?? "start" };
          const output = await runTurn(services, request, options);
          const { text } = expectFaithful(output);
          for (const { start, end } of output.spans.slice(0, 1)) expect(text).toContain(output.text.slice(start, end));
          for (const { tool } of output.cards) drawn.add(tool);
          actions = output.actions;
        }
      });
      await fc.assert(walk, { seed, numRuns: 4 });
    }
    await services.close();
    expect(packs.filter((pack) => !pack.tools.some(({ name }) => drawn.has(name))).map(({ name }) => name)).toEqual([]);
  });
});

describe("any view", () => {
  const FIGURE = "1억 2,345만~2억 6,789만 원";
  const word = fc.constantFrom(
    "보증금",
    "기준을",
    "넘습니다.",
    "deductible",
    "👨‍👩‍👧",
    "가나다라마바사아자차카타파하",
    FIGURE,
  );
  const words = (maxLength) => fc.array(word, { minLength: 1, maxLength, size: "max" }).map((list) => list.join(" "));
  const traced = (maxLength) => words(maxLength).map((text) => ({ text, spans: [] }));
  const row = fc.record(
    {
      label: traced(2),
      value: traced(2),
      detail: traced(30),
      cells: fc.array(traced(3), { maxLength: 3 }),
      status: fc.constantFrom("met", "unmet", "unknown"),
    },
    { requiredKeys: ["label"] },
  );
  const section = fc.record({ title: traced(4), collapsed: fc.boolean(), rows: fc.array(row, { maxLength: 12 }) });
  const view = fc.record({
    title: traced(8),
    lead: row,
    sections: fc.array(section, { maxLength: 3 }),
    inputs: fc.constant([]),
    notes: fc.array(traced(20), { maxLength: 3 }),
  });
  const turn = fc
    .record({
      view,
      paragraphs: fc.array(words(130), { minLength: 1, maxLength: 6 }),
      labels: fc.array(words(3), { maxLength: 10 }),
    })
    .map(({ view, paragraphs, labels }) => ({
      ...emptyOutput({ turnId: "turn", conversationId: "conversation", language: "ko" }, 0),
      status: "answered",
      text: [...paragraphs, ...view.notes.map(({ text }) => text)].join("\n\n"),
      cards: [{ view }],
      actions: [...new Set(labels)].map((label, index) => ({ id: String(index), label, cost: { min: 0, max: 1 } })),
    }));

  it("is drawn inside the limits with no figure cut and no note lost", { timeout: 120_000 }, () => {
    const property = fc.property(turn, fc.constantFrom(undefined, "earlier"), (output, missed) => {
      const { text, labels } = expectFaithful(output, missed);
      expect([text, ...labels].join("\n").replaceAll(FIGURE, "")).not.toMatch(/\d/);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

it("says what a quick reply costs when that is more than typing would", () => {
  const action = (label, min, max) => ({ id: label, label, cost: { min, max } });
  const { text, labels } = expectFaithful({
    ...emptyOutput({ turnId: "turn", conversationId: "conversation", language: "ko" }, 0),
    status: "answered",
    text: "어떻게 할까요?",
    actions: [action("둘러보기", 0, 1), action("그림 그리기", 0, 5), action("지도 사기", 3, 3)],
  });
  expect(labels).toEqual(["둘러보기", "그림 그리기", "지도 사기"]);
  expect(text).toContain("어떻게 할까요?\n\n그림 그리기: 최대 5크레딧\n지도 사기: 3크레딧");
});

describe("fitting text", () => {
  it("keeps the opening, the citation and the question of a long answer with no card", () => {
    const kept = ["서류는 다음과 같습니다.", "(출처: 모집공고.pdf)", "일정도 알려 드릴까요?"];
    const output = {
      ...emptyOutput({ turnId: "turn", conversationId: "conversation", language: "ko" }, 0),
      status: "answered",
      text: [kept[0], "• 주민등록등본과 가족관계증명서\n".repeat(250).trim(), kept[1], kept[2]].join("\n\n"),
      facts: [{ source: { kind: "document", document: "모집공고.pdf" } }],
    };
    const { text, labels } = expectFaithful(output);
    for (const line of kept) expect(text).toContain(line);
    expect(labels).toEqual(["자세히 보기"]);
  });

  it("leaves out a figure that does not fit whole", () => {
    expect(abbreviate("월 소득 3,600,000원 이하", 12)).toBe("월 소득…");
    expect(abbreviate("한도는 1억 2,000만 원까지", 12)).toBe("한도는…");
  });

  it("cuts between sentences before it cuts between words", () => {
    expect(split("첫 문장은 여기까지입니다. 둘째 문장은 깁니다.", 20)).toEqual([
      "첫 문장은 여기까지입니다.",
      "둘째 문장은 깁니다.",
    ]);
  });

  it("cuts text with no spaces between characters", () => {
    expect(split("😀".repeat(3), 5)).toEqual(["😀😀", "😀"]);
  });
});
