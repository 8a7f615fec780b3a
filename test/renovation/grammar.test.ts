import { describe, expect, test } from "vitest";
import { converse, openHardgate } from "../support/harness.ts";

async function after(opening, message) {
  const { say } = converse(await openHardgate({ env: { PACKS: "renovation" } }));
  await say(opening);
  return say(message);
}

test.each([
  ["방 두 칸이여 욕실 하나여", { roomCount: 2, bathroomCount: 1 }],
  ["방 새개 화장실 두게요", { roomCount: 3, bathroomCount: 2 }],
  ["빌라.24평.방.2개.욕실.1개", { housingType: "villa", pyeong: 24, roomCount: 2, bathroomCount: 1 }],
  ["방넷화둘", { roomCount: 4, bathroomCount: 2 }],
  ["방은 서재 포함해서 세 개요", { roomCount: 3 }],
  ["욕실은 거실에 하나 안방에 하나 있어요", { bathroomCount: 2 }],
  ["빌란데 ２０평이요", { housingType: "villa", pyeong: 20 }],
  ["24 아니면 33평이요", {}],
  ["either a 24 or a 33 pyeong", {}],
  ["방은 두 개 또는 세 개", {}],
  ["방이 3갠지 4갠지 모르겠네요", {}],
  ["방이랑 욕실 합쳐서 네 개요", {}],
  ["빌라 아니면 오피스텔이요", {}],
  ["지금보다 8평 넓은 빌라요", { housingType: "villa" }],
  ["24평이고 차는 두 대예요", { pyeong: 24 }],
  ["방 둘 화장실 하나. 방 하나는 창고로 써요", { roomCount: 2, bathroomCount: 1 }],
  ["욕실 두 개랍니다", { bathroomCount: 2 }],
  ["a villa on the 3rd floor", { housingType: "villa" }],
  ["방이 셋이었는지 넷이었는지", {}],
  ["상담원이랑 통화하고 싶진 않아요 24평이요", { pyeong: 24 }],
  ["회사 직원이고 빌라 살아요", { housingType: "villa" }],
])("%s gives just these inputs", async (message, inputs) => {
  expect((await after("인테리어 견적", message)).inputs).toEqual(inputs);
});

describe("after an estimate", () => {
  const JOB = "30평 아파트 방3 욕실2 전체 공사 샷시 제외 비데 추가. 엘베 주차 돼요";
  const removed = (...ids) => ({ processSelection: { removed: ids } });

  test.each([
    ["샷시 빼라는 게 아니라 넣으라는 거였어요", removed()],
    ["샷시 안 할 수가 없네요", removed()],
    ["샷시는 도로 살려 주시고 필름은 지워 주세요", removed("film")],
    ["방이 틀렸네요 4개입니다", { roomCount: 4 }],
    ["작업 시간은 걸리는 거 없어요", { siteRules: { workHours: "ok" } }],
    ["샷시를 뺄 수는 없겠네요", removed()],
    ["옵션은 중문으로 변경", { options: ["entrance_door"] }],
    ["뺄 건 샷시 말고 필름이요", removed("film")],
    ["주방은 바꿀 생각 전혀 없습니다", removed("windows", "kitchen")],
    ["주방은 건드리면 안 돼요", removed("windows", "kitchen")],
    ["주방은 형이 해준대서 주방 빼주세요", removed("windows", "kitchen")],
    ["the flooring doesn't need replacing", removed("windows", "flooring")],
    ["중문 설치할 자리가 없네요", { options: ["bidet"] }],
    ["비데 넣은 거 취소 해 주세요", { options: [] }],
    ["비데를 욕조로 바꿔주세요", { options: ["bathtub"] }],
    ["swap the bidet for a bathtub", { options: ["bathtub"] }],
    ["엘베가 있는 게 아니라 없어요", { siteRules: { elevator: "restricted" } }],
    ["소음 제한 같은 건 없대요", { siteRules: { workHours: "ok" } }],
    ["방 3개 아니고 4개 욕실은 2개 맞고요", { roomCount: 4, bathroomCount: 2 }],
  ])("%s is priced", async (message, input) => {
    expect((await after(JOB, message)).cards).toMatchObject([{ input }]);
  });

  test.each(["방 하나 줄여주세요", "주방을 뺄까 욕실을 뺄까"])("%s is asked about", async (message) => {
    expect((await after(JOB, message)).status).toBe("needs_input");
  });

  test.each(["처음부터 다시요 24평 빌라", "24평 빌라로 처음부터 다시 할게요"])(
    "%s starts over with them",
    async (message) => {
      const { inputs, supersedes } = await after(JOB, message);
      expect([inputs, supersedes.length]).toEqual([{ pyeong: 24, housingType: "villa" }, 1]);
    },
  );
});
