import { z } from "zod";
import { OPTION_IDS, PROCESS_IDS } from "./catalogue.ts";

export const AREAS = ["pyeong", "pyeongBand", "exclusiveAreaM2", "supplyAreaM2"] as const;

const processes = z.array(z.enum(PROCESS_IDS)).max(50);
const site = z.enum(["ok", "restricted", "unknown"]);
const squareMetres = z.number().positive().max(1000);

/** Everything is optional here, so that the engine can name all that is missing at once. */
export const inputSchema = z
  .strictObject({
    pyeong: z.number().positive().max(300),
    pyeongBand: z.int().min(10).max(290).multipleOf(10),
    exclusiveAreaM2: squareMetres,
    supplyAreaM2: squareMetres,
    housingType: z.enum(["apartment", "villa", "officetel", "house"]),
    roomCount: z.int().min(0).max(20),
    bathroomCount: z.int().min(1).max(10),
    scope: z.enum(["full", "partial"]),
    processSelection: z
      .strictObject({ selected: processes, removed: processes })
      .partial()
      .refine(
        ({ selected, removed }) => !selected?.some((id) => removed?.includes(id)),
        "a process is both selected and removed",
      ),
    options: z.array(z.enum(OPTION_IDS)).max(50),
    siteRules: z
      .strictObject({ elevator: site, parking: site, workHours: site, wasteRoute: site, protection: site })
      .partial(),
  })
  .partial()
  .refine((input) => AREAS.filter((area) => input[area] !== undefined).length <= 1, {
    path: ["pyeong"],
    error: `give only one of ${AREAS.join(", ")}`,
  });

export type RenovationInput = z.infer<typeof inputSchema>;
export type HousingType = NonNullable<RenovationInput["housingType"]>;
