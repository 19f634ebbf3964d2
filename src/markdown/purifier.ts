import createPurifier, { type DOMPurify } from 'dompurify';

let instance: DOMPurify | undefined;

/** One of our own, since the host's hooks would apply to a shared one, and a page allows its Trusted Types policy once. */
export const purifier = (): DOMPurify => (instance ??= createPurifier(window));
