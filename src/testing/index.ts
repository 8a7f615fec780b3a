export { type ExplainStep, type RouteStep, type ScriptedModel, scriptedModel } from "./scripted-model.ts";
export { checkPacks, type ToolReport } from "../check/check-packs.ts";
