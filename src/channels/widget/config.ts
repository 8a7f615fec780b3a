import type { Language } from "../../../validation/schema/text.ts";

/** What the widget shows before any turn. Anyone may read it. */
export interface WidgetConfig {
  businessName?: string;
  /** Messages go to a model provider, and the widget says so. */
  usesModel: boolean;
  retentionDays: number;
  maxMessageLength: number;
  examples: { title: Record<Language, string>; message: Record<Language, string> }[];
}
