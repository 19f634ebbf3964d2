import { code } from '@streamdown/code';
import { createElement } from 'react';
import { Streamdown } from 'streamdown';
import { enterReact } from './react.js';
import './streamdown.css';

const plugins = { code };

enterReact((text, isAnimating) => createElement(Streamdown, { isAnimating, plugins }, text));
