export default import.meta.glob<string>(
  "../../../../locales/zh/{ui/*,language,shared,triggers}.ftl",
  { query: "?raw", import: "default", eager: true },
);
