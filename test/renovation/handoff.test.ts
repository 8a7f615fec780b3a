import { describe, expect, test } from "vitest";
import { converse, listen, openHardgate } from "../support/harness.ts";

const chat = async () => converse(await openHardgate({ env: { PACKS: "renovation" } }));

describe("handoff", () => {
  async function webhook(status) {
    const received = [];
    const url = await listen(async (request, response) => {
      received.push(JSON.parse(Buffer.concat(await request.toArray())));
      response.status(status).end();
    });
    return { received, env: { PACKS: "renovation", HANDOFF_WEBHOOK_URL: url, HANDOFF_CONTACT: "1588-0000" } };
  }

  test("posts the transcript, and a callback number goes there and nowhere else", async () => {
    const { received, env } = await webhook(200);
    const hardgate = await openHardgate({ env });
    const { say } = converse(hardgate);
    await say("24평 인테리어");
    expect((await say("상담원 연결해 주세요")).text).toMatch(/전달했습니다[^]*1588-0000/);
    const { conversationId, text } = await say("010-2345-6789로 주세요");
    expect(text).toContain("전화번호를 상담원에게 전달했습니다");
    expect(received.map(({ callbackNumber, transcript }) => [callbackNumber, transcript.length])).toEqual([
      [null, 2],
      ["010-2345-6789", 3],
    ]);
    expect(JSON.stringify([await hardgate.history(conversationId), received[1].transcript])).not.toContain("2345");
  });

  test("does not claim to have passed on what the webhook refused", async () => {
    const { text } = await converse(await openHardgate(await webhook(500))).say("사람이랑 얘기할래요");
    expect(text).toMatch(/전달하지 못했습니다[^]*1588-0000/);
  });

  test.each(["상담원 말고 그냥 견적이요", "담당자 안 불러 주셔도 돼요 견적만요", "직원분이 32평이라고 하던데 견적 좀"])(
    "%s asks for no one",
    async (message) => {
      expect((await (await chat()).say(message)).intent).toBe("renovation_estimate");
    },
  );
});
