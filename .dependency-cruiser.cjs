const only = (name, from, allowed, more = {}) => ({
  name,
  severity: "error",
  from: { path: from, ...more },
  to: { path: "^(src|validation|fallback)/", pathNot: allowed },
});

const BASE = "^(validation|fallback|src/text|src/learning)/";

module.exports = {
  forbidden: [
    only("validation-stands-alone", "^validation/", "^validation/"),
    only("fallback-needs-only-validation", "^fallback/", "^(validation|fallback)/"),
    only("learning-stands-alone", "^src/learning/", "^src/learning/"),
    only("text-is-below-the-core", "^src/text/", BASE),
    only("model-store-and-slots-are-apart", "^src/(model|store|slots)/", [BASE, "^src/$1/"]),
    only("tools-are-below-the-turn", "^src/tools/", [BASE, "^src/(tools|slots)/", "^src/store/shelf"]),
    only("turn-knows-no-channel-or-pack", "^src/turn/", [
      BASE,
      "^src/(turn|tools|model|store|slots)/",
      "^src/settings",
    ]),
    only("packs-use-the-public-kit", "^src/packs/([^/]+)/", ["^src/packs/$1/", "^src/pack-kit\\.ts$"]),
    {
      name: "channels-know-no-pack",
      severity: "error",
      from: { path: "^src/channels/" },
      to: { path: "^src/(packs|cli)/" },
    },
    {
      name: "client-imports-only-types",
      severity: "error",
      from: { path: "^src/client/" },
      to: { pathNot: "^src/client/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
