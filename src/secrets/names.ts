// A sensitive value may hold a plain word that is also a name in the code. Redacting it there would make the plan
// unreadable, and would tell the reader the word.

const outsideQuotes = /^(?:[^"]|"(?:[^"\\]|\\.)*")*$/;
const blockOrLegend = /^[ +~<=/-]{4}((resource|data) "[\w-]+" "[\w-]+" \{|create|destroy|update in-place)$/;
const MAX_LINE_LENGTH = 1000;

/** Whether this part of the text is a word in an address, an attribute's name or the heading of a resource. */
export function isName(text: string, start: number, end: number): boolean {
  if (!/^[a-z_-]+$/i.test(text.slice(start, end))) return false;
  const preceding = text.slice(Math.max(0, start - MAX_LINE_LENGTH), start);
  const before = preceding.slice(preceding.lastIndexOf('\n') + 1);
  if (before.length === MAX_LINE_LENGTH) return false;
  const [after = ''] = text.slice(end, end + MAX_LINE_LENGTH).split('\n', 1);
  const line = before + text.slice(start, end) + after;
  if (blockOrLegend.test(line)) return true;
  if (/^ {4,}([+~-] )?\w*$/.test(before) && /^\w* +(= |\{$)/.test(after)) return true;
  const address = /^(module|data|[a-z\d]+_\w+)\.(?:[\w.-]|\[(?:\d+|"(?:[^"\\]|\\.)*")\])+(?=$|: )/.exec(line);
  const inAddress = before.length < (address?.[0].length ?? 0);
  return (inAddress || /^ {1,2}# /.test(line)) && outsideQuotes.test(before);
}
