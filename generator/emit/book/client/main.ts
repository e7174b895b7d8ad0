// The script of a book with no tone guide.
import { openBook } from "./book.ts";

openBook(() => []);
