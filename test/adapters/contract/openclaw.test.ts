import { simulate } from '../openclaw-mock.js';
import { adapterContract } from './suite.js';

adapterContract('openclaw', simulate);
