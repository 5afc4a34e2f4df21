const SENTENCE = "Requests rose through the morning, and latency stayed within its usual range. ";

export const prose = (length: number): string =>
  SENTENCE.repeat(Math.ceil(length / SENTENCE.length)).slice(0, length);

const section = (n: number): string => `## Region ${n}

${SENTENCE.repeat(3)}See **the table** and \`region_${n}\`.

- ${SENTENCE}
- ${SENTENCE}

| hour | requests | latency |
|---|---|---|
| 9 | ${n * 7} | 12 ms |
| 10 | ${n * 9} | 14 ms |

\`\`\`ts
const region = await load(${n});
console.log(region.requests.filter((request) => request.failed).length);
\`\`\`

`;

/** An answer with headings, lists, tables and code, of at least `length` characters. */
export function markdown(length: number): string {
  let text = "";
  for (let n = 1; text.length < length; n++) text += section(n);
  return text;
}
