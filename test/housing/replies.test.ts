import { describe, expect, test } from "vitest";
import { boardSource } from "../../src/packs/housing/board.ts";
import { saveNotice } from "../../src/packs/housing/notice-shelf.ts";
import { scriptedModel } from "../../src/testing/index.ts";
import { converse, listen } from "../support/harness.ts";
import { FULL, GONGDEOK, LOGIN, MANGWON, noticeWith, openHousing, stated, TODAY } from "./support.ts";

async function chatAs(profile, notices = [], options = {}) {
  const { hardgate, shelf } = await openHousing(options);
  for (const notice of notices) await saveNotice(shelf, notice);
  return converse(hardgate, { profile });
}
const check = (noticeId) => ({ tool: "housing_eligibility", input: { noticeId } });

describe("the greeting", () => {
  test("reads back a login record, whatever else it holds, and 네 checks the open notices", async () => {
    const chat = await chatAs({ ...LOGIN, email: "a@example.com", owns_home: null, car_value: "none" }, [noticeWith()]);
    expect((await chat.send({ action: "start" })).text).toMatch(
      /27세 \(청년 연령 해당\)[^]*230만 원[^]*마포구에서 모집 중인 공고가 2건/,
    );
    expect((await chat.say("네")).cards[0].result.notices.map(({ id }) => id)).toEqual([GONGDEOK, MANGWON]);
  });

  test("does not count a closed notice", async () => {
    const chat = await chatAs({ preferred_region: "춘천" }, [
      noticeWith({}, { application: { closesOn: "2026-03-01" } }),
    ]);
    expect((await chat.send({ action: "start" })).text).toContain("모집 중인 공고가 없습니다");
  });
});

describe("a verdict", () => {
  test("gives each limit, the customer's own value and a page that can be opened", async () => {
    const { text, facts, render } = await (await chatAs(FULL)).send(check(GONGDEOK));
    expect(text).toContain("• 연령: 만 19~39세 (귀하: 27세) ✓");
    expect(text).toContain("(출처: 샘플_마포공덕_행복주택.pdf p.3, p.12)");
    expect(text).toMatch(/소득 산정 방법.*1600-1004[^]*샘플[^]*신청 절차를 안내해 드릴까요\?$/);
    const { value, source } = facts.find(({ id }) => id === "limit.income");
    expect([value, source]).toMatchObject([3_600_000, { page: 3, url: `/v1/housing/notices/${GONGDEOK}/pdf` }]);
    expect(render.boxes).toContainEqual(expect.objectContaining({ page: 3, box: source.box }));
  });

  test("asks for what the profile lacks, and takes a short answer only where it is clear", async () => {
    const chat = await chatAs(LOGIN);
    expect((await chat.send(check(GONGDEOK))).missing).toEqual(["profile.owns_home", "profile.car_value"]);
    expect((await chat.say("없어요")).inputs.profile).toEqual(LOGIN);
    expect((await chat.say("둘 다 없어요")).cards[0].result.verdict).toBe("eligible");
    expect((await chat.say("네")).text).toContain("■ 신청 절차");
  });

  test("offers someone ineligible the notices that fit", async () => {
    const chat = await chatAs({ ...FULL, age: 45 });
    expect((await chat.send(check(GONGDEOK))).text).toMatch(
      /미달 사항:\n• 연령.*45세\) ✗[^]*마포망원 국민임대.*신청 가능/,
    );
    expect((await chat.say("네")).cards[0]).toMatchObject({
      input: { noticeId: MANGWON },
      result: { verdict: "eligible" },
    });
  });

  test("a closed notice opens on the customer's own track, and calls no track a failure", async () => {
    const {
      tracks: [youth],
    } = noticeWith({ ageMin: stated(19), ageMax: stated(39), totalAssetsMax: stated(2e8), carValueMax: stated(3e7) });
    const {
      tracks: [senior],
    } = noticeWith({ track: "senior", name: "고령자", ageMin: stated(65), firm: [] });
    const closed = noticeWith({}, { tracks: [senior, youth], application: { closesOn: "2026-03-01" } });
    const { text, cards } = await (await chatAs(LOGIN, [closed])).send(check("chuncheon"));
    expect(text).toContain("· 청년 2순위]");
    expect(text + JSON.stringify(cards[0].view)).not.toContain("미달");
    expect(JSON.stringify(cards[0].view)).toContain("고령자 · 접수 마감");
  });

  test("keeps sums and caveats back while it still has questions, and asks nothing that cannot matter", async () => {
    const { text, missing } = await (await chatAs({ age: 30, marital_status: "married" })).send(check(GONGDEOK));
    expect(text).not.toMatch(/가점|산정 방법/);
    expect(missing).not.toContain("profile.household_size");
  });

  test("adds up a couple's pay, and only offers the sum where the other figure may not be the customer's", async () => {
    const chat = await chatAs({ ...FULL, marital_status: "married" });
    expect((await chat.say("공덕 자격요, 신랑은 월 210이고 저는 월 130")).inputs.profile.income).toBe(3_400_000);
    expect((await chat.say("월급 150이고 신랑은 월 200이에요")).inputs.profile.income).toBeUndefined();
    expect((await chat.tap("350만")).inputs.profile.income).toBe(3_500_000);
  });

  test("is somebody else's only until the customer asks for themselves, and never mixes the two", async () => {
    const chat = await chatAs(FULL);
    const { inputs, text } = await chat.say("누나가 만 41세 미혼인데 공덕 행복주택 신청돼요?");
    expect(inputs.profile).toEqual({
      on_behalf_of: "누나",
      age: 41,
      marital_status: "unmarried",
      preferred_region: "마포구",
    });
    expect(text).toContain("신청하실 분(누나) 기준");
    expect((await chat.say("그럼 저는요?")).missing).toContain("profile.age");
  });

  const callCentre = { phone: "033-000-0000" };
  const relaxed = { to: "income", label: "2순위 완화", when: [], limit: stated(9e6), lowerRank: true };
  test.each([
    ["no criteria", {}, { tracks: [], agency: "강원개발공사", callCentre }, "강원개발공사 상담센터(033-000-0000)"],
    [
      "a closed notice",
      {},
      { application: { closesOn: "2026-03-01" } },
      "접수가 마감된 공고입니다. (~ 2026년 3월 1일)",
    ],
    ["one not yet open", {}, { application: { opensOn: "2026-04-01" } }, "접수는 아직 시작되지 않았습니다"],
    ["an uncertain figure", { carValueMax: { state: "uncertain" } }, {}, "자동차: 공고문에서 기준 확인 필요"],
    ["a waived limit", { totalAssetsMax: { state: "waived" } }, {}, "이번 공고에서는 적용하지 않음"],
    ["a relaxed limit", { incomeLimit: stated(1e6), exceptions: [relaxed] }, {}, "2순위 완화 적용, 후순위"],
    ["a possible exception", { ageMax: stated(20), firm: [] }, {}, "예외가 있을 수 있음"],
    [
      "a name that looks like markup",
      { name: "{{margin}} [[1]]", scoring: [{ label: "{{x}}", steps: [{ points: 1, when: [] }] }] },
      {},
      "{{margin}} [[1]]",
    ],
  ])("words %s in both languages", async (_, rules, particulars, words) => {
    const chat = await chatAs(FULL, [noticeWith(rules, particulars)]);
    expect((await chat.send(check("chuncheon"))).text).toContain(words);
    expect((await chat.say("왜 그런가요?")).fallback).toBeNull();
    expect((await chat.send({ ...check("chuncheon"), language: "en" })).fallback).toBeNull();
  });

  test("a model's routing is grounded like any other", async () => {
    const mention = (slot, quote, choice = null) => ({ slot, quote, choice, item: null });
    const mentions = [
      mention("noticeId", "마포공덕"),
      mention("profile.income", "390"),
      mention("profile.owns_home", "무주택", "false"),
    ];
    const model = scriptedModel({ route: [{ intent: "housing_eligibility", mentions }], explain: ["아쉽습니다."] });
    const { cards, repairAttempts } = await (
      await chatAs({ age: 27 }, [], { model })
    ).say("무주택이고 요즘 390 들어와요. 마포공덕 어때요?");
    expect([repairAttempts, cards[0].input.profile.income, cards[0].result.verdict]).toEqual([
      0,
      3_900_000,
      "ineligible",
    ]);
  });

  test("the model sees no value, and cannot say that someone ineligible may apply", async () => {
    const model = scriptedModel({ explain: ["걱정 말고 신청하셔도 됩니다.", "연령 조건이 맞지 않아 아쉽습니다."] });
    const { text, repairAttempts } = await (await chatAs({ ...FULL, age: 45 }, [], { model })).send(check(GONGDEOK));
    expect([repairAttempts, text.includes("걱정"), text.includes("아쉽습니다")]).toEqual([1, false, true]);
    expect(JSON.stringify(model.requests)).not.toMatch(/45|230만|2,?300,?000|360만|미혼/);
  });
});

test.each(["관악 행복주택 되나요", "관악구 공고 자격요", "봉천 행복주택 되나요"])(
  "%s names the estate in that district",
  async (message) => {
    const chat = await chatAs(LOGIN, [noticeWith({}, { id: "estate", title: "관악봉천 행복주택 추가모집" })]);
    expect((await chat.say(message)).inputs.noticeId).toBe("estate");
  },
);

describe("the shelf", () => {
  test("a running server shows a notice and its PDF only while it is approved, and can read earlier states", async () => {
    const { hardgate, shelf } = await openHousing();
    const url = await listen(hardgate.router());
    const visible = async () => [
      (await hardgate.compute("housing_search", { region: "강원도" })).total,
      (await fetch(`${url}/v1/housing/notices/chuncheon/pdf`)).status,
    ];
    await saveNotice(shelf, noticeWith({}, { status: "draft" }), new TextEncoder().encode("%PDF-1.7"));
    expect(await visible()).toEqual([0, 404]);
    await saveNotice(shelf, noticeWith());
    expect(await visible()).toEqual([1, 200]);
    await saveNotice(shelf, noticeWith({}, { status: "withdrawn" }));
    expect(await visible()).toEqual([0, 404]);
    await expect(hardgate.compute("housing_eligibility", { noticeId: "chuncheon" })).rejects.toThrow("noticeId");

    const earlier = await boardSource({ shelf, env: {} })({ today: TODAY, version: "2" });
    expect(earlier.notices.map(({ id }) => id)).toContain("chuncheon");
  });
});

describe("the other tools", () => {
  test.each([
    [{ profile: LOGIN }, [GONGDEOK, MANGWON]],
    [{ region: "서울", name: "국민임대" }, [MANGWON]],
    [{ region: "전국", fitting: true, profile: { ...FULL, age: 45 } }, ["chuncheon", MANGWON]],
    [{ region: "강남구" }, []],
  ])("a search for %j finds %j", async (input, ids) => {
    const { hardgate, shelf } = await openHousing();
    await saveNotice(shelf, noticeWith());
    expect((await hardgate.compute("housing_search", input)).notices.map(({ id }) => id)).toEqual(ids);
  });

  test("a lone notice is compared with the one in hand", async () => {
    const chat = await chatAs(FULL, [noticeWith()]);
    await chat.send(check("chuncheon"));
    expect((await chat.say("망원이랑 비교해 줘")).cards[0].result.notices.map(({ id }) => id)).toEqual([
      "chuncheon",
      MANGWON,
    ]);
  });

  test("a comparison has a column for each notice named, up to three", async () => {
    const chat = await chatAs(FULL, [noticeWith(), noticeWith({}, { id: "sokcho", title: "속초조양 행복주택" })]);
    const [table] = (await chat.say("공덕, 망원, 춘천온의 비교해 주세요")).cards[0].view.sections;
    const income = table.rows.find(({ label }) => label.text === "소득");
    expect(income.cells.map(({ text }) => text)).toEqual(["월 360만 원 이하 ✓", "1인 가구 월 420만 원 이하 ✓", "–"]);
    expect(await chat.say("속초조양도 같이 비교해 줘")).toMatchObject({
      status: "needs_input",
      missing: ["noticeIds"],
    });
  });

  test("with no profile, a comparison shows each notice's first track", async () => {
    const { text } = await (await chatAs(undefined)).say("마포 공고 비교해 줘");
    expect([text.includes("기준 유형: 청년"), text.includes("귀하")]).toEqual([true, false]);
  });

  test("a place names its notice only where it is used as a name", async () => {
    const chat = await chatAs(FULL, [noticeWith({}, { title: "춘천시 행복주택 입주자 모집" })]);
    expect((await chat.say("춘천에서 출퇴근하는데 마포공덕 되나요?")).inputs.noticeId).toBe(GONGDEOK);
    expect((await chat.say("춘천 행복주택은 되나요?")).inputs.noticeId).toBe("chuncheon");
  });

  test("the passage with the dates outranks one that only refers to them", async () => {
    const passages = [
      { heading: "유의사항", text: "모집일정과 신청기간은 공급일정 항목을 꼭 확인하시기 바랍니다.", page: 2 },
      { heading: "", text: "공급일정 | 접수 3.16(월) ~ 3.27(금) | 서류 4.6(월) | 발표 6.1(월)", page: 5 },
    ];
    const chat = await chatAs(FULL, [noticeWith({}, { passages })]);
    expect((await chat.say("춘천온의 일정 알려 줘")).cards[0].result.passages[0].page).toBe(5);
  });

  test.each([
    ["서류 알려 줘", 6],
    ["대리인이 갈 때 서류 알려 줘", 7],
    ["신청 절차 알려 줘", 3],
  ])("the general case comes first unless a special one is asked for: %s", async (question, page) => {
    const passages = [
      { heading: "신청방법 > 온라인", text: "누리집 접속 → 신청서 작성", page: 3 },
      { heading: "신청방법 > 서류 내기", text: "접수방법: 접속 → 인증서 확인 → 파일 선택 → 올리기", page: 4 },
      { heading: "제출서류 > 공통", text: "등본과 동의서", page: 6 },
      { heading: "제출서류 > 대리인", text: "구비서류: 등본, 초본, 인감증명서, 위임 동의서", page: 7 },
    ];
    const chat = await chatAs(FULL, [noticeWith({}, { passages })]);
    expect((await chat.say(`춘천온의 ${question}`)).cards[0].result.passages[0].page).toBe(page);
  });

  test("a name that two notices share is asked about", async () => {
    const chat = await chatAs(FULL, [noticeWith(), noticeWith({}, { id: "again" })]);
    expect(await chat.say("춘천온의 행복주택 되나요?")).toMatchObject({ status: "needs_input", missing: ["noticeId"] });
  });

  test.each([
    ["신청은 어떻게 해요?", [8]],
    ["서류랑 일정 알려 주세요", [9, 7]],
    ["공고문에 등기우편 얘기가 있나요?", [8]],
    ["공고문에 헬스장이 있다고 나와 있나요?", []],
    ["주차 되나요?", []],
  ])("%s is answered from pages %j", async (question, pages) => {
    const { cards, status, text } = await (await chatAs(undefined)).say(`마포공덕 ${question}`);
    expect(cards[0].result.passages.map(({ page }) => page)).toEqual(pages);
    expect(status).toBe(pages.length > 0 ? "answered" : "unavailable");
    expect(text).toContain(pages.length > 0 ? `p.${pages[0]})` : "찾지 못했습니다");
  });
});
