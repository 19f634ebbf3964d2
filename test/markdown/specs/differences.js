/**
 * The spec examples, by number, that we draw differently on purpose. Three more rules apply to all examples, and are
 * in run-examples.ts: line breaks are kept, tight and loose lists are alike, and only web and mail links are live.
 */
export const differences = [
  {
    kind: 'Unknown tags',
    reason: 'a tag that is not on the allow-list, or is in upper case, shows as text',
    commonmark: [150, 152, 163, 170, 171, 172, 173, 176, 178, 201, 491, 524, 536, 617],
    gfm: [657],
  },
  {
    kind: 'Unpaired tags',
    reason: 'a tag in a sentence with no partner there is being talked about, and shows as text',
    commonmark: [148, 187, 344, 476, 477, 494, 613, 614, 615, 616, 623, 630, 631, 642, 643],
  },
  {
    kind: 'Comments and declarations',
    reason: 'they show as text, since nothing the model wrote may be hidden',
    commonmark: [177, 179, 180, 181, 182, 183, 308, 309, 625, 626, 627, 628, 629],
  },
  {
    kind: 'Attributes',
    reason: 'those that are not on the allow-list are removed',
    commonmark: [153, 154, 164, 169],
  },
  {
    kind: 'Bare addresses',
    reason: 'they are links, as in GFM',
    commonmark: [602, 608, 611, 612],
  },
  {
    kind: 'Single tildes',
    reason: 'they mark ranges, so only a double tilde strikes through',
    gfm: [491],
  },
];
