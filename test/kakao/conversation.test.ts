import { describe, expect, it } from "vitest";
import { privateCaller, standingConversationId } from "../../src/turn/caller.ts";
import { read } from "./limits.ts";
import { ESTIMATE, openChannel, SECRET } from "./stand-in.ts";

const storedTurns = ({ store }) => store.turns(standingConversationId(privateCaller("kakao:bot-one", "user-one")));

describe("the secret", () => {
  it.each(["", "wrong", `${SECRET}x`, SECRET.slice(0, -1)])("refuses %j", async (secret) => {
    const { post } = await openChannel();
    expect((await post({}, { headers: { "x-kakao-secret": secret } })).status).toBe(401);
  });

  it("leaves the route off when it is not set", async () => {
    const { post } = await openChannel({ env: { KAKAO_SECRET: "" } });
    expect((await post({}, { headers: { "x-kakao-secret": "" } })).status).toBe(404);
  });

  it("matches when the setting ends in a line break", async () => {
    const { post } = await openChannel({ env: { KAKAO_SECRET: `${SECRET}\n` } });
    expect((await post({})).status).toBe(200);
  });
});

describe("a conversation", () => {
  it("shows the card, the inputs, the whole text and the disclaimer", async () => {
    const { chat, services } = await openChannel();
    const { text, outputs } = await chat().say(ESTIMATE);
    const [{ output }] = await storedTurns(services);
    expect(outputs[0].simpleText).toBeUndefined();
    expect(text).toContain(`예상 총액: ${output.facts.find(({ id }) => id === "total").display}`);
    expect(text).toContain("평형 27평");
    for (const line of output.text.split("\n")) expect(text).toContain(line);
  });

  it("is one bot's and one user's", async () => {
    const { chat } = await openChannel();
    await chat().say(ESTIMATE);
    expect((await chat("user-two").say("욕실 2개로 바꿔 주세요")).text).not.toContain("예상 총액");
    expect((await chat("user-one", "bot-two").say("욕실 2개로 바꿔 주세요")).text).not.toContain("예상 총액");
    expect((await chat().say("욕실 2개로 바꿔 주세요")).text).toContain("예상 총액");
  });

  it("takes a button whether it is tapped or typed", async () => {
    const { chat } = await openChannel();
    const [tapper, typist] = [chat("tapper"), chat("typist")];
    const tapped = await tapper.tap(await tapper.say(ESTIMATE), "빼고 보기");
    const label = (await typist.say(ESTIMATE)).labels.find((each) => each.includes("빼고 보기"));
    expect(tapped.text).toContain("제외 공정");
    expect((await typist.say(label)).text).toBe(tapped.text);
  });

  it("answers a stale button with the current choices", async () => {
    const { say, tap } = (await openChannel()).chat();
    const old = await say(ESTIMATE);
    await say("처음부터 다시 할게요");
    const current = await say("인테리어 견적 부탁해요");
    const { text, labels } = await tap(old, "빼고 보기");
    expect(text).toContain("지난 답변의 버튼");
    expect(labels).toEqual(current.labels);
  });

  it("gives the folded rows and the sources on request, until the card is out of date", async () => {
    const { say, tap } = (await openChannel()).chat();
    const first = await say(ESTIMATE);
    const { text } = await tap(first, "자세히 보기");
    expect(first.text).not.toContain("폐기물:");
    expect(text).toMatch(/부가세[^]*폐기물: \d[^]*\[근거\]/);
    expect((await say("자세히 보기")).text).toBe(text);
    await say("욕실 2개로 바꿔 주세요");
    expect((await tap(first, "자세히 보기")).text).toContain("더 이상 맞지 않습니다");
  });

  it("shows no one else's stored answer", async () => {
    const { chat } = await openChannel();
    const theirs = await chat().say(ESTIMATE);
    expect((await chat("user-two").tap(theirs, "자세히 보기")).text).not.toMatch(/\d/);
  });

  it("hands off with the operator button, and does not say that it cannot", async () => {
    const { outputs, text } = await (await openChannel()).chat().say("상담원이랑 얘기하고 싶어요");
    expect(outputs.at(-1).textCard.buttons).toEqual([{ action: "operator", label: "상담원 연결" }]);
    expect(text).not.toContain("어렵습니다");
  });

  it("runs a resent request once", async () => {
    const { chat, services } = await openChannel();
    const headers = { "x-request-id": "one-request" };
    const first = await chat().say(ESTIMATE, { headers });
    expect(first.text).toContain("예상 총액");
    expect(await chat().say(ESTIMATE, { headers })).toEqual(first);
    expect(await storedTurns(services)).toHaveLength(1);
  });

  it("limits each user's rate with a bubble", async () => {
    const { chat } = await openChannel({ env: { RATE_LIMIT_PER_MINUTE: "1" } });
    await chat().say("안녕하세요");
    expect((await chat().say("안녕하세요")).text).toContain("너무 빠르게");
    expect((await chat("user-two").say("안녕하세요")).text).not.toContain("너무 빠르게");
  });

  it("keeps to English in its own notices", async () => {
    const { say } = (await openChannel()).chat();
    await say("Hello, what can you do?");
    expect((await say("😀")).text).toContain("I can't read emoticons");
  });
});

describe("erasing", () => {
  it.each(["대화 기록 삭제", "제 대화 내용 다 지워 주세요.", "개인정보 삭제해줘", "Please delete my chat history"])(
    "follows %s",
    async (words) => {
      const { chat, services } = await openChannel();
      await chat().say(ESTIMATE);
      expect((await chat().say(words)).text).toMatch(/삭제했습니다|erased/);
      expect(await storedTurns(services)).toEqual([]);
    },
  );

  it.each(["대화 기록 삭제하지 마세요", "주방은 삭제해 주세요", "대화 기록 삭제?"])(
    "does not follow %s",
    async (words) => {
      const { chat, services } = await openChannel();
      await chat().say(ESTIMATE);
      await chat().say(words);
      expect(await storedTurns(services)).toHaveLength(2);
    },
  );
});

describe("what cannot be read", () => {
  const picture = "https://pictures.example/a.jpg";
  it.each([
    ["a photo", picture, { params: { media: { type: "image", url: picture } } }, "사진"],
    ["a photo's address alone", picture, {}, "사진"],
    ["a secure image", "영수증", { actionParams: { pic: JSON.stringify({ secureUrls: `List(${picture})` }) } }, "사진"],
    ["an emoticon", "(이모티콘)", {}, "이모티콘"],
    ["nothing", " ", {}, "글로"],
    ["too long a message", "가".repeat(2001), {}, "2,000자"],
  ])("%s gets help and the current choices", async (_name, utterance, more, help) => {
    const { say } = (await openChannel()).chat();
    const { labels } = await say("인테리어 견적 부탁해요");
    expect(await say(utterance, more)).toMatchObject({ text: expect.stringContaining(help), labels });
  });

  it.each(["{", "[]", "{}", JSON.stringify({ padding: "x".repeat(200_000) })])(
    "odd body %# gets a bubble",
    async (body) => {
      const response = await (await openChannel()).post(body);
      expect(response.status).toBe(200);
      expect(read(await response.json()).text).toContain("읽지 못했습니다");
    },
  );

  it.each(["null", {}, { action: 7 }, 0])("a clientExtra of %j is ignored", async (extra) => {
    expect((await (await openChannel()).chat().say(ESTIMATE, { extra })).text).toContain("예상 총액");
  });
});

it("follows the customer's language, but not a stray ok", async () => {
  const { say } = (await openChannel()).chat();
  const isKorean = async (utterance) => /니다|요[.?]/.test(JSON.stringify(await say(utterance)));
  const utterances = ["how much is a renovation", "인테리어 견적 주세요", "ok"];
  const languages = [];
  for (const utterance of utterances) languages.push(await isKorean(utterance));
  expect(languages).toEqual([false, true, true]);
});
