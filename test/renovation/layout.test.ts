import { expect, test } from "vitest";
import { converse, openHardgate } from "../support/harness.ts";

const lists = (selected, removed) => ({ processSelection: { selected, removed } });
const site = (elevator, parking) => ({ siteRules: { elevator, parking } });

test.each([
  ["①빌라 ②23평 ③방2 ④욕실1", { housingType: "villa", pyeong: 23, roomCount: 2, bathroomCount: 1 }],
  ["1.빌라 2.23평 3.방2개", { housingType: "villa", pyeong: 23, roomCount: 2 }],
  ["1) 전용 49.5 2) 방 2", { exclusiveAreaM2: 49.5, roomCount: 2 }],
  ["1️⃣ 23평 2️⃣ 방 2", { pyeong: 23, roomCount: 2 }],
  ["✅ 필름\n❌ 타일\n✅ 조명", lists(["film", "electrical"], ["tile"])],
  ["공정: ☑필름 ☐타일 ☑조명", lists(["film", "electrical"], ["tile"])],
  ["- [x] 필름\n- [ ] 타일", lists(["film"], ["tile"])],
  ["□ 필름\n□ 타일", lists(["film", "tile"], [])],
  ["유형: ☐아파트 ☑빌라", { housingType: "villa" }],
  ["☐ 엘베 없음\n☑ 엘베 있음\n☑ 주차 불가", site("ok", "restricted")],
  ["✅ 필름\n엘베 ⭕ 주차 ❌", site("ok", "restricted")],
  ["비데👎 도어락👍", { options: ["door_lock"] }],
  ["비데(V) 도어락( )", { options: ["bidet"] }],
  ["필름: Y\n타일: N", lists(["film"], ["tile"])],
  ["엘베無 주차可", site("restricted", "ok")],
  ["엘베:ㄴ 주차:ㄱㄴ", site("restricted", "ok")],
  ["| 방 | 4 |\n| 엘베 | 없음 |\n| 주차 | 가능 |", { roomCount: 4, ...site("restricted", "ok") }],
  ["**방** 4\n욕실 ...... 3", { roomCount: 4, bathroomCount: 3 }],
  ["Q. 방 개수?\nA. 4개", { roomCount: 4 }],
  ["방x4 욕실x3", { roomCount: 4, bathroomCount: 3 }],
  ["방수/욕실수 4/3개", { roomCount: 4, bathroomCount: 3 }],
  ["[할 것]\n필름\n[안 할 것]\n타일\n몰딩", lists(["film"], ["tile", "molding"])],
  ["올수리\n## 제외\n- 타일\n- 몰딩\n## 옵션\n- 비데", { ...lists([], ["tile", "molding"]), options: ["bidet"] }],
  ["필름\n조명\n타일 제외", lists(["film", "electrical"], ["tile"])],
  ["주택 유형(아파트/빌라): 빌라\n평수(예: 32평): 23", { housingType: "villa", pyeong: 23 }],
  ["~~28평~~ 23평", { pyeong: 23 }],
  ["유형 □아파트 ■빌라\n공정 ■필름 □타일", { housingType: "villa", ...lists(["film"], ["tile"]) }],
  ["엘베 유무: 유\n주차 가능 여부: 아니오", site("ok", "restricted")],
  ["1 필름\n2 욕실\n3 조명", lists(["film", "bathroom", "electrical"], [])],
  ["이번: 필름\n나중에 할 것: 타일, 몰딩", lists(["film"], ["tile", "molding"])],
  [
    "31평 빌라 방3 욕실2 ☐필름 ☑타일 ☑조명 엘베 있음",
    { bathroomCount: 2, ...lists(["tile", "electrical"], ["film"]), siteRules: { elevator: "ok" } },
  ],
  ["엘베 ❌주차 ⭕", site("restricted", "ok")],
  ["| 유형 | 평수 | 욕실 |\n|--|--|--|\n| 빌라 | 23 | 1 |", { housingType: "villa", pyeong: 23, bathroomCount: 1 }],
  ["평수,방,욕실\n23,2,1", { pyeong: 23, roomCount: 2, bathroomCount: 1 }],
  ["방 (예: 3개): 4개", { roomCount: 4 }],
  ["엘베 가능(V) 불가( )\n주차 가능( ) 불가(V)", site("ok", "restricted")],
  ["Q. 필름? A. 예\nQ. 타일? A. 아니오", lists(["film"], ["tile"])],
  ["공정: 철거→목공", lists(["demolition", "carpentry"], [])],
  ["lift - yes / parking - no", site("ok", "restricted")],
])("%j is read through its layout", async (message, inputs) => {
  const { say } = converse(await openHardgate({ env: { PACKS: "renovation" } }));
  await say("인테리어 견적");
  expect((await say(message)).inputs).toMatchObject(inputs);
});
