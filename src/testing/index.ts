export { type ExplainStep, type RouteStep, type ScriptedModel, scriptedModel } from "./scripted-model.ts";
