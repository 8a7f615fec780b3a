// A two-room text adventure. The engine decides what happens and what it costs; a model only adds atmosphere.
import { defineTool, figures, slots } from "hardgate";
import { z } from "zod/v3";

/** @typedef {import("hardgate").Box} Box */

const PLACES = {
  gate: {
    name: { ko: "성문 앞", en: "The gate" },
    scene: { ko: "이끼 낀 성문이 조금 열려 있습니다.", en: "A mossy gate stands ajar." },
    hotspot: { label: { ko: "성문", en: "Gate" }, box: /** @type {Box} */ ([120, 330, 900, 670]) },
    gold: 0,
    exit: /** @type {const} */ ("vault"),
  },
  vault: {
    name: { ko: "보물 창고", en: "The vault" },
    scene: { ko: "횃불 아래 낡은 상자가 놓여 있습니다.", en: "An old chest sits under a torch." },
    hotspot: { label: { ko: "상자", en: "Chest" }, box: /** @type {Box} */ ([560, 380, 840, 640]) },
    gold: 12,
    exit: /** @type {const} */ ("gate"),
  },
};

const CREDITS = { look: 1, paint: 5 };

export default defineTool({
  name: "adventure",
  title: { ko: "작은 모험", en: "A small adventure" },
  description: "Moves the player through a text adventure.",
  keywords: ["모험", "성문", "창고", "adventure", "gate", "vault"],
  examples: [{ ko: "모험을 시작할래요", en: "Start the adventure" }],

  input: z.object({
    place: z.enum(["gate", "vault"]).default("gate"),
    move: z.enum(["look", "paint"]).default("look"),
  }),
  slots: {
    place: slots.choice({
      label: { ko: "장소", en: "Place" },
      choices: [
        { value: "gate", label: PLACES.gate.name, words: ["성문", "gate"] },
        { value: "vault", label: PLACES.vault.name, words: ["창고", "vault"] },
      ],
    }),
    move: slots.choice({
      label: { ko: "행동", en: "Move" },
      choices: [
        { value: "look", label: { ko: "둘러보기", en: "Look around" }, words: ["둘러", "look"] },
        { value: "paint", label: { ko: "그림으로 보기", en: "See a picture" }, words: ["그림", "picture"] },
      ],
    }),
  },
  // A picture is dear, so it is drawn when asked for and not again on the next move.
  transient: ["move"],

  engine: ({ place, move }) => ({ gold: PLACES[place].gold, cost: CREDITS[move] }),

  facts: ({ input, result }) => [
    {
      id: "gold",
      label: { ko: "눈에 띄는 금화", en: "Gold in sight" },
      synonyms: ["금화", "gold"],
      ...figures.amount(result.gold, { ko: "닢", en: " coins" }),
      source: { kind: "engine", row: PLACES[input.place].name },
    },
  ],
  wording: ({ input }) => ({
    headline: PLACES[input.place].scene,
    explanation: [{ ko: "눈에 띄는 금화는 {{gold}}입니다.", en: "Gold in sight: {{gold}}." }],
    verdicts: [PLACES[input.place].scene],
  }),
  extras({ input, result }) {
    const { hotspot, exit, scene } = PLACES[input.place];
    return {
      cost: result.cost,
      boxes: [hotspot],
      imagePrompt: input.move === "paint" ? scene.en : undefined,
      buttons: [
        {
          label: { ko: "그림으로 보기", en: "See a picture" },
          set: { move: "paint" },
          cost: { min: 0, max: CREDITS.paint },
        },
        { label: PLACES[exit].name, set: { place: exit }, cost: { min: 0, max: CREDITS.look } },
      ],
    };
  },
});
