import { expect, test } from "vitest";
import { maskFields, maskPersonalNumbers } from "../../src/text/mask.ts";
import { scriptedModel } from "../../src/testing/index.ts";
import { usefulProfile } from "../../src/turn/form.ts";
import housing from "../../src/packs/housing/index.ts";
import { converse, FULL_JOB_FORM, openHardgate } from "../support/harness.ts";

const profile = { age: 27, income: 2_000_000, marital_status: "unmarried", owns_home: false, car_value: 0, car_cc: 0 };
const ELIGIBILITY = { tool: "housing_eligibility", input: { noticeId: "sample-mapo-gongdeok" }, profile };
const renovation = (input) => ({ tool: "renovation_estimate", input });

test.each([
  ["a sibling tool", { message: "월 소득 900만원인데 마포구 공고 찾아줘" }],
  ["a new profile", { action: "start", profile: { ...profile, age: 45 } }],
])("a card is superseded, once, when %s changes its inputs", async (_, change) => {
  const { send } = converse(await openHardgate());
  const { turnId } = await send(ELIGIBILITY);
  expect((await send(FULL_JOB_FORM)).supersedes).toEqual([]);
  expect((await send(change)).supersedes).toEqual([turnId]);
  expect((await send({ action: "start" })).supersedes).toEqual([]);
});

test("a result's wording, which may follow from the profile, is not shown to the router", async () => {
  const model = scriptedModel({ route: [{ intent: "small_talk" }] });
  const { send, say } = converse(await openHardgate({ model, env: { EXPLAIN: "template" } }));
  expect((await send(ELIGIBILITY)).text).toContain("귀하");
  await say("고맙습니다");
  expect(model.requests[0].messages.at(-1).content).not.toContain("귀하");
});

test("only the profile fields that a tool reads are kept", () => {
  expect(usefulProfile(housing.tools, { ...profile, email: "a@example.com", rrn: 9102021234568 })).toEqual(profile);
});

test("a form that selects what was removed puts it back", async () => {
  const { send } = converse(await openHardgate());
  await send(FULL_JOB_FORM);
  const { inputs } = await send(renovation({ processSelection: { selected: ["windows"] } }));
  expect(inputs.processSelection).toEqual({ selected: ["windows"], removed: [] });
});

test.each([
  [renovation({ pyeong: 32, exclusiveAreaM2: 59 }), /only one of pyeong, exclusiveAreaM2/],
  [renovation({ processSelection: { selected: ["tile"], removed: ["tile"] } }), /both selected and removed/],
  [{ action: "start", profile: { [Array(500).fill("a").join(".")]: 1 } }, /nested/],
])("request %# is refused by name", async (request, message) => {
  await expect((await openHardgate()).turn(request)).rejects.toMatchObject({
    name: "Refusal",
    message: expect.stringMatching(message),
  });
});

test("a repeat is the same body in any key order, and not one with another phone number", async () => {
  const hardgate = await openHardgate();
  const [first, second] = [{ idempotencyKey: "a".repeat(16) }, { idempotencyKey: "b".repeat(16) }];
  const { turnId } = await hardgate.turn(renovation({ pyeong: 32, roomCount: 3 }), first);
  expect((await hardgate.turn(renovation({ roomCount: 3, pyeong: 32 }), first)).turnId).toBe(turnId);
  await hardgate.turn({ message: "상담원 010-1111-2222" }, second);
  await expect(hardgate.turn({ message: "상담원 010-9999-8888" }, second)).rejects.toMatchObject({
    code: "IDEMPOTENCY_KEY_REUSED",
  });
});

test.each([
  "010·2468·1357",
  "010~2468~1357",
  "010,2468,1357",
  "850315~2468135",
  "85.03.15-2468135",
  "앞자리 850315 뒷자리 2468135",
])("%s is masked", (text) => {
  expect([maskPersonalNumbers(text).text, maskFields({ residentId: text }).residentId].join()).not.toContain("2468");
});

test("두 번째 거 takes the second of the choices listed", async () => {
  const { say } = converse(await openHardgate());
  await say("24평 인테리어");
  expect((await say("두 번째 거요")).inputs.housingType).toBe("villa");
});

test.each([
  ["선배가 38살에 월 340 받고 됐다던데, 전 만 27세예요. 마포공덕 행복주택 되나요", { age: 27 }],
  ["Could someone like me, 27 years old, get into 마포공덕 행복주택?", { age: 27 }],
])("%s is about the customer", async (message, expected) => {
  expect((await converse(await openHardgate()).say(message)).inputs.profile).toEqual(expected);
});
