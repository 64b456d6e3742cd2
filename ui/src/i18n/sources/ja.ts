export default import.meta.glob<string>(
  "../../../../locales/ja/{ui/*,language,shared,triggers}.ftl",
  { query: "?raw", import: "default", eager: true },
);
