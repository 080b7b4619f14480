export const id = 583;
export const ids = [583];
export const modules = {

/***/ 79583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
;// CONCATENATED MODULE: ./.lab/compiled/package.json
const package_namespaceObject = {"rE":"0.1.0"};
// EXTERNAL MODULE: ./.lab/compiled/src/base/errors.js
var errors = __webpack_require__(54189);
// EXTERNAL MODULE: ./.lab/compiled/src/base/result.js
var result = __webpack_require__(44135);
// EXTERNAL MODULE: ./.lab/compiled/src/commands/execute-deployments.js
var execute_deployments = __webpack_require__(67853);
// EXTERNAL MODULE: ./.lab/compiled/src/commands/options/parse.js
var parse = __webpack_require__(95633);
// EXTERNAL MODULE: ./.lab/compiled/src/commands/standalone.js + 14 modules
var commands_standalone = __webpack_require__(47119);
// EXTERNAL MODULE: ./.lab/compiled/src/report/terminal.js
var terminal = __webpack_require__(62463);
// EXTERNAL MODULE: ./.lab/compiled/src/base/shell-words.js
var shell_words = __webpack_require__(35562);
// EXTERNAL MODULE: ./.lab/compiled/src/base/text.js
var base_text = __webpack_require__(24389);
// EXTERNAL MODULE: ./.lab/compiled/src/commands/options/table.js
var table = __webpack_require__(15030);
// EXTERNAL MODULE: ./.lab/compiled/src/commands/table.js + 104 modules
var commands_table = __webpack_require__(72067);
// EXTERNAL MODULE: ./.lab/compiled/src/terraform/user-command.js
var user_command = __webpack_require__(6260);
;// CONCATENATED MODULE: ./.lab/compiled/src/cli/arguments.js






const flags = table/* optionEntries */.Eb.filter(([, { actionOnly, positional }]) => !actionOnly && !positional);
/** Whether the words start with the command. `plan plan` names a component, and `apply infra` is left to be an error. */
function omitsComponent([first, second]) {
    const command = (0,commands_table/* findCommand */.Z)(first);
    if (!command || second === undefined)
        return command !== undefined;
    return command.argument !== undefined && !(0,commands_table/* findCommand */.Z)(second) && second !== 'all' && second !== 'changed';
}
/** `terrace [component] <command> [argument] [--option value]` */
function parseArguments(args) {
    const raw = {};
    const positionals = [];
    for (const remaining = [...args]; remaining.length > 0;) {
        const arg = remaining.shift() ?? '';
        if (arg === '--' && positionals.join() === 'exec')
            positionals.unshift('all');
        if (arg === '--' && positionals[1] === 'exec') {
            positionals.push((0,shell_words/* joinWords */.y)(remaining));
            break;
        }
        const [, flagName, inlineValue] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
        if (flagName === undefined) {
            positionals.push(arg);
            continue;
        }
        const [name, option] = flags.find(([each]) => arg.startsWith('--') && each === flagName) ?? [];
        if (flagName === 'encryption-key')
            throw new errors/* UserError */.yo('The encryption key has no flag, which others could see. Set TERRACE_KEY.');
        if (!name || !option) {
            const flag = arg.split('=')[0] ?? '';
            const knownFlags = flags.map(([each]) => `--${each}`);
            throw new errors/* UserError */.yo(`Unknown option ${flag}. ${(0,base_text/* formatSuggestion */.yR)(flag, knownFlags, 'See "terrace --help".')}`);
        }
        // A boolean takes the next word only if that cannot be the component, the command or its argument.
        const takesNext = option.type !== 'boolean' || /^(true|false|yes|no|on|off|0|1)$/i.test(remaining[0] ?? '');
        const value = inlineValue ?? (takesNext ? remaining.shift() : 'true');
        if (!value || (inlineValue === undefined && value.startsWith('--')))
            throw new errors/* UserError */.yo(`--${name} needs a value.`);
        if (option.type !== 'list' && name in raw)
            throw new errors/* UserError */.yo(`--${name} is given twice. Keep one.`);
        if (option.type === 'list' && value.includes('\n'))
            throw new errors/* UserError */.yo(`--${name} takes one line. Repeat the flag, or use a file.`);
        raw[name] = name in raw ? `${raw[name]}\n${value}` : value;
    }
    if (omitsComponent(positionals)) {
        const [name = '', ...rest] = positionals;
        if ((0,commands_table/* findCommand */.Z)(name)?.isDestroy)
            throw new errors/* UserError */.yo(`${name} needs a component before it, as in "terrace ${rest[0] ?? 'all'} ${name}".`);
        positionals.unshift('all');
    }
    const [component, command, argument, extraArgument] = positionals;
    if (extraArgument !== undefined)
        throw ((0,user_command/* suggestExec */.k)(component ?? '', positionals.slice(1)) ??
            new errors/* UserError */.yo(`Unexpected argument ${JSON.stringify(extraArgument)}. See "terrace --help".`));
    return { ...raw, component, command, argument };
}

// EXTERNAL MODULE: ./.lab/compiled/src/cli/cancel.js
var cancel = __webpack_require__(89371);
;// CONCATENATED MODULE: ./.lab/compiled/src/cli/help.js



function formatPlaceholder({ type }) {
    if (typeof type !== 'string')
        return type.join('|');
    return { boolean: '', string: 'TEXT', list: 'ITEM', count: 'N', duration: 'TIME' }[type];
}
function formatColumns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right.replaceAll('`', '')}\n`).join('');
}
function formatCommands(table) {
    return formatColumns(Object.entries(table).map(([name, { argument = '', description }]) => [`${name} ${argument}`, description]));
}
function formatOptions(title, filter) {
    const rows = flags
        .filter(([name, option]) => filter(name, option))
        .map(([name, option]) => [
        `--${name} ${formatPlaceholder(option)}`,
        option.description + (option.default ? ` Default: ${option.default}.` : ''),
    ]);
    return rows.length > 0 ? `\n${title}:\n${formatColumns(rows)}` : '';
}
const formatGeneralOptions = () => formatOptions('General options (repeat a flag that takes an ITEM)', (_, { commandSpecific }) => !commandSpecific);
function formatCommandHelp(usage, { argument, description, options }, note = '') {
    return `Usage: terrace ${usage}${argument ? ` ${argument}` : ''} [--option value]

${description.replaceAll('`', '')}
${note}${formatOptions('Options', (name) => options?.includes(name))}`;
}
/** Returns the help of the command that `args` name, or else the list of commands. */
function renderHelp(args) {
    const positionals = args.filter((arg, index) => !arg.startsWith('-') && !flags.some(([name, { type }]) => type !== 'boolean' && args[index - 1] === `--${name}`));
    // A component may have a command's name.
    const name = positionals.slice(0, 2).findLast((word) => (0,commands_table/* findCommand */.Z)(word) ?? Object.hasOwn(commands_standalone/* standaloneTable */.e, word)) ?? '';
    const command = (0,commands_table/* findCommand */.Z)(name);
    if (command) {
        const choices = command.acceptsChanged ? 'several with commas, "all" or "changed"' : 'several with commas or "all"';
        const note = `\nCOMPONENT is a name, ${choices}.${command.isDestroy ? '' : ' The default is "all".'}\n`;
        return (formatCommandHelp(`${command.isDestroy ? 'COMPONENT' : '[COMPONENT]'} ${name}`, command, note) +
            formatGeneralOptions());
    }
    const standalone = commands_standalone/* standaloneTable */.e[name];
    if (standalone)
        return formatCommandHelp(name, standalone);
    return `Usage: terrace [component] <command> [argument] [--option value]
       terrace <command> --help
       terrace --help | --version

A component is a root module in the deployment, several with commas, "all" or "changed". The default is "all", except for destroy.

Commands:
${formatCommands(commands_table/* commandTable */.E)}
Without a component:
${formatCommands(commands_standalone/* standaloneTable */.e)}${formatGeneralOptions()}`;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./.lab/compiled/src/report/plain-text.js
var plain_text = __webpack_require__(47955);
;// CONCATENATED MODULE: ./.lab/compiled/src/cli/live-progress.js


const REDRAW_INTERVAL_MS = 500;
/** Shorter work gets no line, which would only flicker. */
const MIN_DURATION_MS = 1000;
/** Keeps one line for each busy component below the terminal's other output. */
class LiveProgress {
    #terminal;
    #activities = new Map();
    #drawnLineCount = 0;
    constructor(terminal) {
        this.#terminal = terminal;
        setInterval(() => this.draw(), REDRAW_INTERVAL_MS).unref();
    }
    /** Without `label`, the component's line is removed. */
    setActivity(component, label) {
        const startedAt = this.#activities.get(component)?.startedAt ?? Date.now();
        if (label)
            this.#activities.set(component, { label, startedAt });
        else
            this.#activities.delete(component);
    }
    /** To be called before anything else is written to the terminal. */
    erase() {
        if (this.#drawnLineCount === 0)
            return;
        (0,external_node_readline_.moveCursor)(this.#terminal, 0, -this.#drawnLineCount);
        (0,external_node_readline_.cursorTo)(this.#terminal, 0);
        (0,external_node_readline_.clearScreenDown)(this.#terminal);
        this.#drawnLineCount = 0;
    }
    draw() {
        this.erase();
        const lines = [...this.#activities].flatMap(([component, { label, startedAt }]) => {
            const elapsedMs = Date.now() - startedAt;
            return elapsedMs < MIN_DURATION_MS
                ? []
                : `  ${(0,plain_text/* toSingleLine */.OX)(component)}: ${label} (${(0,plain_text/* formatDuration */.a3)(elapsedMs / 1000)})`;
        });
        // A line that wraps or scrolls off the screen could not be erased. A terminal of unknown size reports 0.
        const maxLineCount = Math.ceil((this.#terminal.rows || 24) / 2);
        const maxLength = (this.#terminal.columns || 80) - 1;
        if (lines.length > maxLineCount)
            lines.splice(maxLineCount - 1, Infinity, `  and ${lines.length - maxLineCount + 1} more`);
        this.#drawnLineCount = lines.length;
        if (lines.length > 0)
            this.#terminal.write(lines.map((line) => `${line.slice(0, maxLength)}\n`).join(''));
    }
}

;// CONCATENATED MODULE: ./.lab/compiled/src/cli/printer.js
// Prints events in a terminal: results to stdout, and everything else to stderr.



const { stdout, stderr, env } = process;
const supportsColor = (stream) => Boolean(stream.isTTY) && stream.hasColors();
/** A program at the end of a pipe, such as `tee`, may write to the terminal at any time, and would be overwritten. */
const supportsRedraw = () => stderr.isTTY && env.TERM !== 'dumb' && (stdout.isTTY || (0,external_node_fs_.fstatSync)(stdout.fd).isFile());
/** With `isJson`, stdout is left to the one JSON document. */
function createPrinter({ isJson }) {
    const liveProgress = supportsRedraw() ? new LiveProgress(stderr) : undefined;
    const results = isJson ? stderr : stdout;
    return (event) => {
        if (event.kind === 'secrets')
            return;
        liveProgress?.erase();
        const label = event.component ? `${event.component}: ` : '';
        if (event.kind === 'activity')
            liveProgress?.setActivity(event.component, event.label);
        if (event.kind === 'progress')
            stderr.write(`${label}${event.message}\n`);
        if (event.kind === 'warning')
            stderr.write(`Warning: ${label}${event.message}\n`);
        if (event.kind === 'output')
            results.write(`${event.isConcurrent ? event.text.replace(/^/gm, () => label) : event.text}\n`);
        if (event.kind === 'plan' && !isJson) {
            stderr.write(`\n── ${event.component} ──\n`);
            // Whoever answers must see the plan, even if stdout is redirected.
            if (event.isForApproval && !stdout.isTTY)
                stderr.write(`${event.text}\n`);
            stdout.write(`${supportsColor(stdout) ? (0,terminal/* colorizePlan */.t)(event.text) : event.text}\n`);
        }
        liveProgress?.draw();
    };
}

;// CONCATENATED MODULE: ./.lab/compiled/src/cli/main.js












const { stdin, stdout: main_stdout, stderr: main_stderr, env: main_env } = process;
async function askQuestion(question, signal) {
    // Not a raw terminal, so Ctrl-C stays a signal.
    const lines = (0,promises_.createInterface)({ input: stdin, output: main_stderr, terminal: false, signal });
    main_stderr.write(`\n${question}`);
    for await (const line of lines) {
        lines.close();
        return line;
    }
    throw new errors/* CancelledError */.cc();
}
async function runCommand(args) {
    const raw = parseArguments(args);
    const standalone = await (0,commands_standalone/* runStandalone */.F)(raw);
    if (standalone)
        return standalone;
    const options = (0,parse/* parseOptions */.A)({ ...raw, 'encryption-key': main_env.TERRACE_KEY });
    const emit = createPrinter({ isJson: options.json });
    const signal = (0,cancel/* cancelOnSignals */.d)(emit);
    const isInteractive = stdin.isTTY && main_stderr.isTTY;
    const prompt = isInteractive ? (question) => askQuestion(question, signal) : undefined;
    return (0,execute_deployments/* executeForDeployments */.d8)(options, { emit, signal, env: main_env, args, prompt });
}
/** Results go to stdout and everything else to stderr. Returns the exit code. */
async function main(args) {
    const terraceArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    if (args.length === 0 || terraceArgs.includes('--help') || terraceArgs.includes('-h')) {
        (args.length === 0 ? main_stderr : main_stdout).write(renderHelp(terraceArgs));
        return args.length === 0 ? 1 : 0;
    }
    // Only on its own: `all upgrade_k8s --version 1.35` must fail, not succeed without upgrading.
    if (args.length === 1 && args[0] === '--version') {
        main_stdout.write(`${package_namespaceObject.rE}\n`);
        return 0;
    }
    const commandResult = await runCommand(args).catch((error) => ({
        components: [],
        diagnostics: [(0,errors/* toDiagnostic */.Fd)(error)],
    }));
    const summary = (0,terminal/* renderTerminal */.b)(commandResult, { color: supportsColor(main_stderr) }).trimEnd();
    if (summary)
        main_stderr.write(`${commandResult.components.length > 0 ? '\n' : ''}${summary}\n`);
    main_stdout.write(commandResult.mainOutput?.text ?? '');
    if ((0,result/* hasFailed */.W)(commandResult))
        return 1;
    return commandResult.drifted ? 2 : 0;
}


/***/ })

};
