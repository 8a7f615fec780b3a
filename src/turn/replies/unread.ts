import { saysNothingElse } from "../../slots/hear.ts";
import { membersIn } from "../../slots/members.ts";
import { showValue } from "../../slots/slot.ts";
import { stanceOfReply } from "../../slots/stance.ts";
import { words } from "../../text/figures.ts";
import { compose, joinText, type Text } from "../../text/text.ts";
import type { Sheet } from "../../tools/sheet.ts";
import { withMembers } from "../changes.ts";
import type { Asking } from "./questions.ts";
import type { Choice } from "./reply.ts";
import { SAY } from "./wording.ts";

/** Words about a list's member come down to in or out, one quote at a time. Any others can only be let go. */
export function askAboutUnread(
  { tool, context, sheet, message = "" }: Asking,
  unread: string[],
): { text: Text; choices: Choice[] } {
  for (const quote of unread) {
    const members = membersIn(tool, quote);
    const slot = members[0]?.slot;
    if (slot === undefined) continue;
    const values = members.filter((member) => member.slot === slot).map(({ value }) => value);
    const naming = (wording: Text): Text =>
      compose((say) => say(wording).replace("{{name}}", say(showValue(tool.slots[slot]!, values))));
    const choice = (label: Text, negated: boolean): Choice => {
      const edits = values.map((value) => ({ slot, value, negated }));
      const set = withMembers(tool, context.known, slot, edits);
      return { label: naming(label), effect: { intent: tool.name, set, settles: quote }, wish: negated ? "no" : "yes" };
    };
    const question = quoting(sheet, naming(SAY.inOrOut), quote, "unread");
    const isRepeated = message !== "" && membersIn(tool, message).length === 0;
    return {
      text: isRepeated ? joinText([question, SAY.eitherForNow], " ") : question,
      choices: [choice(SAY.putIn, false), choice(SAY.leaveOut, true)],
    };
  }
  const isDeclined = stanceOfReply(message) === "no" && saysNothingElse(message, []);
  return {
    text: quoting(sheet, isDeclined ? SAY.stillUnread : SAY.unread, unread.join(", "), "unread"),
    choices: [{ label: SAY.skipUnread, effect: { intent: tool.name, skipUnread: true }, isYes: true }],
  };
}

/** The customer's words go in as a fact, so that nothing in them is ever read as a placeholder. */
export function quoting(sheet: Sheet, wording: Text, quote: string, id: string): Text {
  sheet.add([{ id, label: { ko: "고객님 말씀", en: "Your words" }, ...words(quote), source: { kind: "user", quote } }]);
  return compose((say) => say(wording).replace("{{quote}}", `{{${id}}}`));
}
