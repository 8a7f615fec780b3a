import type { ConditionId, Track } from "../../notice.ts";
import { exemptions, openSupply } from "./exceptions.ts";
import type { Findings } from "./findings.ts";
import { readMeans } from "./means.ts";
import { readPerson } from "./person.ts";
import { readRequirements } from "./requirements.ts";
import type { Scope } from "./scopes.ts";
import { readScoring } from "./scoring.ts";

const CONDITIONS: ConditionId[] = ["age", "marriage", "income", "no_home", "assets", "car"];

export function readTrack(scope: Scope, findings: Findings): Track {
  const person = readPerson(scope);
  const means = readMeans(scope, findings);
  return {
    track: scope.id,
    name: scope.name,
    ...person,
    ...means,
    requirements: readRequirements(scope),
    exceptions: [...person.exceptions, ...means.exceptions, ...exemptions(findings.blocks), ...openSupply(scope.own)],
    // A relaxed notice may loosen any condition, in ways that vary too much to be sure of having read them all.
    firm: findings.relaxation || scope.kind === "unsorted" ? [] : CONDITIONS,
    complete: person.noHome !== undefined && scope.kind !== "unsorted",
    scoring: readScoring(scope, findings.blocks),
  };
}
