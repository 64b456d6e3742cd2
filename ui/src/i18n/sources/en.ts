export default import.meta.glob<string>(
  "../../../../locales/en/{ui/*,language,shared,triggers}.ftl",
  { query: "?raw", import: "default", eager: true },
);
