import { serveInBrowser } from '../workers/serve-in-browser.ts';
import { readerService } from './service.ts';

serveInBrowser(readerService);
