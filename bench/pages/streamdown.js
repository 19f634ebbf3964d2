import { createElement } from 'react';
import { Streamdown } from 'streamdown';
import { enterReact } from './react.js';
import './streamdown.css';

enterReact((text, isAnimating) => createElement(Streamdown, { isAnimating }, text));
