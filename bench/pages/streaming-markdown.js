import * as smd from 'streaming-markdown';
import { enter } from './driver.js';

const parser = smd.parser(smd.default_renderer(document.querySelector('main')));

enter({ write: (chunk) => smd.parser_write(parser, chunk), end: () => smd.parser_end(parser) });
