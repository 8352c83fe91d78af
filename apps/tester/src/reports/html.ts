import type { AuditReport, Verdict } from "@fairdraw/core/audit";
import type { CheckResult } from "@fairdraw/core/audit/tester";
import { asSentence, formatP, printable, VERDICT_NAMES } from "@fairdraw/core/words";
import { countChartFigure } from "./count-chart-figure.ts";
import type { Audited } from "./files.ts";
import { heatMapFigure } from "./heat-map-figure.ts";
import { html, Markup } from "./markup.ts";

const STYLE = new Markup(`
:root { color-scheme: light dark; --ink: light-dark(#1d2622, #edf0ea); --soft: light-dark(#55605a, #b2bdb5);
  --line: light-dark(#d9d4c5, #3a4842); --pass: light-dark(#14663c, #74d6a0); --fail: light-dark(#b3261e, #ff9c92);
  --inconclusive: light-dark(#7d5400, #f3c65f); }
body { max-width: 72rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; font: 1rem/1.5 system-ui, sans-serif;
  color: var(--ink); background: light-dark(#fffdf8, #14201b); overflow-wrap: break-word; }
h1 { margin: 0 0 1rem; font-size: 1.6rem; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 2rem 0 .75rem; font-size: 1.2rem; }
.verdict { padding: .75rem 1rem; border: 1px solid var(--line); border-left: .5rem solid var(--tone); border-radius: .5rem; }
.verdict strong { font-size: 1.35rem; color: var(--tone); }
.verdict p { margin: .25rem 0; }
.pass { --tone: var(--pass); } .fail { --tone: var(--fail); } .inconclusive { --tone: var(--inconclusive); }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: 1rem 2rem;
  align-items: start; margin-top: 1.5rem; }
figure { margin: 0; } svg { width: 100%; font-size: 13px; fill: var(--ink); }
figcaption, footer, caption, .soft { color: var(--soft); font-size: .9rem; }
.key { display: flex; gap: .5rem; align-items: center; justify-content: center; margin-bottom: .25rem; }
.key i { width: 40%; height: .8rem; print-color-adjust: exact; }
table { width: 100%; border-collapse: collapse; } caption { caption-side: bottom; padding-top: .5rem; text-align: left; }
th, td { padding: .4rem .75rem .4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
tbody th { font-weight: 400; } td b { color: var(--tone); } .p { white-space: nowrap; font-variant-numeric: tabular-nums; }
footer { margin-top: 2.5rem; }`);

function page(title: string, body: Markup): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main><h1>${title}</h1>${body}</main>
<footer>Made by fairdraw-tester. Unbiased draws fail at most once in 1,000 audits. A pass is no proof: a bias can be too small for so many draws to show.</footer>
</body>
</html>
`.text;
}

function banner(verdict: Verdict, heading: string, sentences: readonly string[]): Markup {
  const paragraphs = sentences.map((sentence) => html`<p>${asSentence(sentence)}</p>`);
  return html`<div class="verdict ${verdict}"><strong>${heading}</strong>${paragraphs}</div>`;
}

function outcome(ok: boolean, reason: string | undefined): Markup {
  return ok
    ? html`<td class="pass"><b>ok</b></td>`
    : html`<td class="fail"><b>Failed:</b> ${printable(reason ?? "")}</td>`;
}

function testTable({ tests, leftOut, threshold }: AuditReport): Markup {
  const run = tests.map(
    ({ name, p, ok, finding }) =>
      html`<tr><th>${name}</th><td class="p">${formatP(p)}</td>${outcome(ok, finding)}</tr>`,
  );
  const notRun = leftOut.map(
    ({ name, reason }) => html`<tr class="soft"><th>${name}</th><td></td><td>Left out: ${reason}</td></tr>`,
  );
  return html`<table>
${threshold > 0 && html`<caption>p is how often unbiased draws look this uneven. A test fails at ${formatP(threshold)} or less.</caption>`}
<thead><tr><th>Test</th><th>p</th><th>Result</th></tr></thead><tbody>${run}${notRun}</tbody></table>`;
}

function auditSection({ report, heatMap, chart }: Audited): Markup {
  return html`${banner(report.verdict, VERDICT_NAMES[report.verdict], [report.summary, ...report.warnings])}
<div class="sides">${chart && countChartFigure(chart)}${heatMap && heatMapFigure(heatMap)}${testTable(report)}</div>`;
}

/** One audit as a page that needs no other file. */
export function auditPage(audited: Audited): string {
  const reading = audited.reading.map((sentence) => html`<li>${sentence}</li>`);
  return page(
    `Audit of ${printable(audited.subject)}`,
    html`${auditSection(audited)}<h2>What was tested</h2><ul>${reading}</ul>`,
  );
}

/** The default run as a page that needs no other file. */
export function selfTestPage(
  seed: string,
  tally: string,
  checks: readonly CheckResult[],
  audits: readonly Audited[],
): string {
  const rows = checks.map(({ name, ok, reason }) => html`<tr><th>${name}</th>${outcome(ok, reason)}</tr>`);
  return page(
    "Fairdraw's own checks",
    html`${banner(checks.every((check) => check.ok) ? "pass" : "fail", tally, [`Seed: ${printable(seed)}`])}
${audits.map((audited) => html`<h2>${audited.subject}</h2>${auditSection(audited)}`)}
<h2>All checks</h2><table><thead><tr><th>Check</th><th>Result</th></tr></thead><tbody>${rows}</tbody></table>`,
  );
}
