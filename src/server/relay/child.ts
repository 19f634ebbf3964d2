/// <reference types="node" />
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import type { JsonObject } from '../../model/json.js';
import { parseObject } from './fields.js';

export interface ChildSettings {
  readonly command: readonly string[];
  readonly directory: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

const GRACE_MS = 2000;
/** Well short of the longest string that Node can hold. */
const MAX_LINE = 2 ** 28;
const HAS_GROUPS = process.platform !== 'win32';

/** A process that exchanges JSON lines over stdio. It ends with this one, and so does all that it started. */
export class Child {
  /** Rejects if the program cannot be run. */
  readonly spawned: Promise<void>;
  /** Resolves to how it ended. */
  readonly ended: Promise<string>;
  readonly #process: ChildProcessByStdio<Writable, Readable, null>;

  constructor(
    { command: [program = '', ...args], directory, env }: ChildSettings,
    onFrame: (frame: JsonObject) => void,
  ) {
    const child = spawn(program, args, {
      cwd: directory,
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
      detached: HAS_GROUPS,
    });
    this.#process = child;
    const kill = (): void => this.#signal('SIGKILL');
    process.once('exit', kill);
    // What it started may hold its output open.
    child.once('exit', kill);
    this.spawned = new Promise((resolve, reject) => {
      child.once('spawn', resolve);
      child.on('error', ({ message }) => reject(new Error(`Could not run "${program}": ${message}`)));
    });
    this.ended = new Promise((resolve) => {
      child.once('close', (code, signal) => {
        process.off('exit', kill);
        resolve(signal ?? `exit code ${code}`);
      });
    });
    // A write fails only once the process is gone, which `ended` reports.
    child.stdin.on('error', () => {});

    // Not readline, which also splits at U+2028 and U+2029. Those may stand unescaped in a JSON string.
    let unfinished = '';
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        const frame = parseObject(line);
        if (frame) onFrame(frame);
      }
      if (unfinished.length > MAX_LINE) kill();
    });
  }

  write(frame: JsonObject): void {
    this.#process.stdin.write(`${JSON.stringify(frame)}\n`);
  }

  async end(): Promise<void> {
    const { exitCode, signalCode, stdin } = this.#process;
    if (exitCode !== null || signalCode) return;
    stdin.end();
    this.#signal('SIGTERM');
    const timer = setTimeout(() => this.#signal('SIGKILL'), GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.#process;
    try {
      if (pid) process.kill(HAS_GROUPS ? -pid : pid, signal);
    } catch {
      // Nothing is left of it.
    }
  }
}
