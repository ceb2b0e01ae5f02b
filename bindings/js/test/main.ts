// The tests share one packed file and one browser, so they run as one program.
import { after } from 'node:test';
import { close } from './project.js';
import './package.test.js';
import './loading.test.js';
import './drawing.test.js';
import './maps.test.js';
import './viewer.test.js';

after(close);
