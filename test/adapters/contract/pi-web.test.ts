import { simulate } from '../pi-web-server.js';
import { adapterContract } from './suite.js';

adapterContract('pi-web', simulate);
