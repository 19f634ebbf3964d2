// The list draws cards, so a card defines it only when a transcript is first opened.
import '../message-list/define.js';
