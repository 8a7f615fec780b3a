import { expect, it } from "vitest";
import { passagesOf } from "../../widget/chat/passages.ts";

function draw(text, { byModel = [], notes = [] }) {
  const spans = byModel.map((part) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length }));
  const card = { view: { notes: notes.map((text) => ({ text })) } };
  return passagesOf(text, spans, [card]).map(({ start, end, byModel }) => [text.slice(start, end), byModel]);
}

it("labels the model's sentences together, and none of the template's", () => {
  expect(draw("Total. One. Two. Next step.", { byModel: ["One.", "Two."] })).toEqual([
    ["Total.", false],
    ["One. Two.", true],
    ["Next step.", false],
  ]);
});

it("leaves out a paragraph only if the card already says all of it", () => {
  const notes = ["No VAT.", "Not a quote."];
  expect(draw("Total.\n\nNo VAT. Not a quote.", { notes })).toEqual([["Total.", false]]);
  expect(draw("No VAT. Ask us.", { notes })).toEqual([["No VAT. Ask us.", false]]);
});
