export const PAGE_STYLE = `
:root { color-scheme: light dark; --faint: #8882; --rule: #8886; --view: #3b7dd8; --again: #e07b24; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 90rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; }
h2 { font-size: 1.15rem; margin-top: 2rem; }
h3 { font-size: 1rem; margin: 0.5rem 0 0.25rem; }
.note, figcaption { opacity: 0.75; }
.fault { color: #d6382e; font-weight: 600; }
.figures { display: flex; flex-wrap: wrap; gap: 1rem 3rem; padding: 0; list-style: none; }
.figures b { display: block; font-size: 1.8rem; line-height: 1.2; }
figure { margin: 0 0 1.5rem; max-width: 50rem; }
.chart { display: grid; grid-template-columns: fit-content(40%) 1fr auto; gap: 0.25rem 0.75rem; align-items: center; }
.bar { display: flex; height: 1rem; position: relative; }
.bar::after { content: ""; position: absolute; inset: -0.4rem auto -0.4rem var(--one); border-left: 1px solid; }
i.view { background: var(--view); }
i.again { background: var(--again); }
figcaption { margin-top: 0.5rem; }
figcaption i { display: inline-block; width: 0.8rem; height: 0.8rem; }
figcaption i.one { width: 0; border-left: 1px solid; }
figcaption i + i { margin-left: 1rem; }
.scrolls { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; max-width: 50rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.15rem 0.5rem; text-align: right; border-bottom: 1px solid var(--faint); }
tr > :first-child { text-align: left; padding-left: 0; }
tr:last-child { font-weight: 600; }
details { border-bottom: 1px solid var(--faint); overflow-wrap: anywhere; }
details[open] { padding-bottom: 1rem; }
details p { margin: 0.25rem 0; }
summary { cursor: pointer; padding: 0.3rem 0; }
summary .note { float: right; }
.facts { font: 12px/1.5 ui-monospace, monospace; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 1rem; }
.sides section { min-width: 0; }
.text { display: flex; align-items: start; max-height: 75vh; overflow: auto; border: 1px solid var(--rule); }
pre { margin: 0; padding: 0.5rem; font: 12px/17px ui-monospace, monospace; }
.numbers { text-align: right; opacity: 0.5; user-select: none; }
.folded { opacity: 0.35; }
`;
