import type { commonStrings } from './en/common.js';
import type { markdownStrings } from './en/markdown.js';

/** Every string that an element shows or speaks. English comes in sections, each loaded with the elements that use it. */
export type Strings = typeof commonStrings & typeof markdownStrings;
