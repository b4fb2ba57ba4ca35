import { serveInBrowser } from '../workers/serve-in-browser.ts';
import { tileService } from './prepare.ts';

serveInBrowser(tileService);
