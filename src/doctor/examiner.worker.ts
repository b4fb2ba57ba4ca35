import { serveInBrowser } from '../workers/serve-in-browser.ts';
import { examinerService } from './examine.ts';

serveInBrowser(examinerService);
