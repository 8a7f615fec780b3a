import { createSheet } from "../../tools/sheet.ts";
import { inTime } from "../tables.ts";
import type { Turn } from "../turn.ts";
import { lines, type Reply, RESET } from "./reply.ts";
import { addTerm } from "./social.ts";
import { SAY } from "./wording.ts";

const WEBHOOK_TIMEOUT_MS = 3000;

/** Says that the conversation was passed on only once the webhook has taken it. */
export async function handoffReply(turn: Turn): Promise<Reply> {
  const { handoffContact, handoffWebhookUrl } = turn.services.settings;
  const sheet = createSheet(turn.language);
  if (handoffContact) addTerm(sheet, "contact", handoffContact);

  const isDelivered = handoffWebhookUrl !== undefined && (await postTranscript(turn, handoffWebhookUrl));
  const delivered = turn.phoneNumbers.length > 0 ? SAY.handoffCallback : lines(SAY.handoffSent, SAY.handoffLeaveNumber);
  return {
    intent: "handoff",
    status: "answered",
    sheet,
    opening: lines(
      handoffWebhookUrl && (isDelivered ? delivered : SAY.handoffFailed),
      handoffContact ? SAY.handoffContact : !isDelivered && SAY.handoffNone,
    ),
    choices: [RESET],
  };
}

async function postTranscript(turn: Turn, url: string): Promise<boolean> {
  const { services, claim, language, message, phoneNumbers, deadlineAt } = turn;
  try {
    const turns = await inTime(turn, services.store.turns(claim.conversationId));
    const transcript = [
      ...turns.map((each) => ({ message: each.message, reply: each.output.text })),
      { message: message ?? null, reply: null },
    ];
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ turnId: claim.turnId, language, callbackNumber: phoneNumbers[0] ?? null, transcript }),
      redirect: "error",
      signal: AbortSignal.timeout(
        Math.ceil(Math.max(300, Math.min(WEBHOOK_TIMEOUT_MS, deadlineAt - performance.now()))),
      ),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The handoff webhook answered ${response.status}`);
    return true;
  } catch (error) {
    services.onError("handoff", error);
    return false;
  }
}
