import { definePack } from "../../pack-kit.ts";
import { boardSource, noticeOn, pdfOf } from "./board.ts";
import { greet } from "./replies/greeting.ts";
import { housingCompare } from "./tools/compare.ts";
import { housingEligibility } from "./tools/eligibility.ts";
import { housingLookup } from "./tools/lookup.ts";
import { housingSearch } from "./tools/search.ts";

export default definePack({
  name: "housing",
  tools: [housingEligibility, housingSearch, housingCompare, housingLookup],
  greet,
  resources: {
    async "notices/:id/pdf"({ id }, { read, shelf }) {
      const notice = noticeOn(await read(boardSource), id);
      const bytes = notice && (await pdfOf(notice, shelf));
      return bytes && { contentType: "application/pdf", bytes };
    },
  },
});
