import type { JsonObject } from '../../model/json.js';
import { toProblem } from '../../model/problem.js';
import { objects } from '../shared/read.js';
import { toArtifact } from './artifacts.js';
import type { WebTranslator } from './translator.js';

/** A session's files. An event names only the first of its call, so the whole list is fetched, once at a time. */
export class ArtifactList {
  #isFetching = false;
  #isStale = false;

  constructor(
    private readonly translator: WebTranslator,
    private readonly fetch: () => Promise<JsonObject>,
  ) {}

  async refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { emit, session } = this.translator;
    while (this.#isStale) {
      this.#isStale = false;
      try {
        for (const artifact of objects((await this.fetch()).artifacts)) emit(toArtifact(artifact));
      } catch (error) {
        // A portal may not pass this route at all.
        if (session.artifacts.ids.length) emit({ type: 'notice', level: 'warning', ...toProblem(error) });
      }
    }
    this.#isFetching = false;
  }
}
