import type { AdapterSettings } from '../../model/adapter.js';
import { toProblem } from '../../model/problem.js';
import type { RelayClientOptions } from './relay.js';

/** The relay's own default. A prompt comes back in one frame, with all its files. */
const MAX_FRAME_SIZE = 2 ** 26;

export const withRoomForFiles = (
  settings: AdapterSettings<RelayClientOptions>,
): AdapterSettings<RelayClientOptions> => ({
  ...settings,
  options: { ...settings.options, maxFrameSize: settings.options?.maxFrameSize ?? MAX_FRAME_SIZE },
});

/** Fetches a page of history, and a shorter one while that is too large for a frame, as it may be with images. */
export async function fitPage<Page>(limit: number, fetch: (limit: number) => Promise<Page>): Promise<Page> {
  try {
    return await fetch(limit);
  } catch (error) {
    if (limit <= 1 || toProblem(error).code !== 'too-large') throw error;
    return fitPage(Math.ceil(limit / 4), fetch);
  }
}
