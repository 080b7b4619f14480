// Parses a step's log and command files as the runner does.

export interface Command {
  name: string;
  properties: Record<string, string>;
  message: string;
}

export interface Annotation {
  level: string;
  message: string;
  title?: string;
  file?: string;
  line?: string;
}

const annotationLevels = ['error', 'warning', 'notice'];
const knownCommands = [
  ...annotationLevels,
  ...['add-mask', 'add-matcher', 'add-path', 'debug', 'echo', 'endgroup', 'group', 'remove-matcher'],
  ...['save-state', 'set-env', 'set-output', 'stop-commands'],
];
const MAX_ANNOTATIONS_PER_LEVEL = 10;
const MAX_ANNOTATION_LENGTH = 4096;

const unescapeText = (text: string, codes: RegExp) => text.replace(codes, decodeURIComponent);

function parseCommand(line: string, names: string[]): Command | undefined {
  const forms = [
    { pattern: /^[\s\u0085]*::(.*?)::(.*)$/s, separator: ',' },
    { pattern: /##\[(.*?)\](.*)$/s, separator: ';' },
  ];
  for (const { pattern, separator } of forms) {
    const [, header = '', message = ''] = pattern.exec(line) ?? [];
    const [rawName = '', ...rest] = header.split(' ');
    const name = rawName.toLowerCase();
    if (!names.includes(name)) continue;
    const pairs = rest.join(' ').trim().split(separator).filter(Boolean);
    const properties = pairs.map((pair) =>
      pair.split(/=(.*)/s, 2).map((part) => unescapeText(part, /%(0D|0A|3A|2C|25)/g)),
    );
    return { name, properties: Object.fromEntries(properties), message: unescapeText(message, /%(0D|0A|25)/g) };
  }
}

export function parseLog(log: string, earlierMasks: string[] = []) {
  const commands: Command[] = [];
  const annotations: Annotation[] = [];
  const masks = [...earlierMasks];
  const lines: string[] = [];
  const appendMaskedLine = (line: string) =>
    lines.push(masks.reduce((text, mask) => text.replaceAll(mask, '***'), line));
  let resumeToken: string | undefined;

  for (const line of log.split(/\r\n|\r|\n/)) {
    const command = parseCommand(line, resumeToken ? [resumeToken] : knownCommands);
    if (!command) appendMaskedLine(line);
    else if (resumeToken) resumeToken = undefined;
    else {
      const { name, properties, message } = command;
      commands.push(command);
      if (name === 'stop-commands') resumeToken = message.toLowerCase();
      if (name === 'add-mask') {
        const parts = message.split(/[\r\n]/).map((part) => part.trim());
        masks.push(...new Set([message, ...parts].filter((mask) => mask.trim() !== '')));
      }
      if (name === 'group' || annotationLevels.includes(name)) appendMaskedLine(`[${name}] ${message}`);
      if (
        annotationLevels.includes(name) &&
        annotations.filter(({ level }) => level === name).length < MAX_ANNOTATIONS_PER_LEVEL
      ) {
        annotations.push({ level: name, message: message.slice(0, MAX_ANNOTATION_LENGTH), ...properties });
      }
    }
  }
  /** `displayText` is the log as GitHub displays it: masked, and without workflow commands. */
  return { commands, annotations, masks, displayText: lines.join('\n'), commandsStopped: resumeToken !== undefined };
}

/** Parses the content of GITHUB_OUTPUT, GITHUB_STATE or GITHUB_ENV. */
export function parseCommandFile(text: string): Record<string, string> {
  const pairs: Record<string, string> = {};
  const lines = text.split('\n');
  for (let index = 0; index < lines.length; index++) {
    if (lines[index] === '') continue;
    const [, name, operator, value = ''] = /^(.+?)(=|<<)(.*)$/s.exec(lines[index] ?? '') ?? [];
    const endIndex = operator === '<<' ? lines.indexOf(value, index + 1) : index;
    if (!name || endIndex < 0) throw new Error(`The runner would reject this line of a file command: ${lines[index]}`);
    pairs[name] = operator === '<<' ? lines.slice(index + 1, endIndex).join('\n') : value;
    index = endIndex;
  }
  return pairs;
}
