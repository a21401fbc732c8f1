import { type Contents, LEFT_OUT, WITHHELD } from './contents.js';

const HOW_TO_CHECK = String.raw`WHAT IS HERE

  timeline.pdf   The record in words. Start here.
  ledger/        The record itself: a file for each case, a line for each entry.
  rules.json     The rules that applied, and how each date was counted.
  attachments/   Files as they were received, if any are included.
  manifest.json  The SHA-256 of every other file, and where each ledger ends.

HOW TO CHECK IT

With Spillway, which needs no database for this:  spillway verify PACKET.zip

Without it: an entry's "hash" is the SHA-256 of its "text", in UTF-8. The text
holds the hash of the entry before ("previous"), and the SHA-256 of "salt"
followed by "personal" ("personalHash"). The last entry of the first ledger
records this export, and holds the hashes of the documents. Unzip the packet
and run this there with Python 3:

import hashlib, json, urllib.parse
sha = lambda data: hashlib.sha256(data).hexdigest()
manifest = json.load(open("manifest.json", "rb"))
for path, expected in manifest["files"].items():
    assert sha(open(path, "rb").read()) == expected, path
for head in reversed(manifest["ledgers"]):
    previous = ""
    for line in open("ledger/%s.jsonl" % urllib.parse.quote(head["case"]), "rb"):
        link = json.loads(line)
        entry, where = json.loads(link["text"]), (head["case"], link["seq"])
        assert entry["previous"] == previous, where
        previous = sha(link["text"].encode())
        assert previous == link["hash"], where
        if link["personal"] is not None:
            personal = (link["salt"] + link["personal"]).encode()
            assert sha(personal) == entry["personalHash"], where
    assert previous == head["hash"], head["case"]
assert entry["data"]["files"].items() <= manifest["files"].items()
assert entry["data"]["linked"] == manifest["ledgers"][1:]
print("The hashes agree.")

Then see that each attachment has the "sha256" of its attachment.added entry.
In a full packet, a personal part or attachment may be absent only if a later
personal.erased entry lists it, a later case.disposed entry follows, or the
record of this export lists it under "leftOut".

WHAT THAT SHOWS

It shows that the packet agrees with itself. Whoever holds the database could
rebuild a whole chain, so compare a hash with one that was kept elsewhere: on a
reporter's receipt, or in the town's daily digest. The entry with that number
must have that hash. No check shows that what was recorded is true.
`;

export function writeReadMe({ subject, town, withheld, leftOut }: Contents): string {
  const title = `EVIDENCE PACKET: ${town.name} ${subject.noun} ${subject.id}`;
  const notice = withheld ? WITHHELD : leftOut && LEFT_OUT;
  const wrapped = notice ? [notice.replace(/(.{1,78})(?: |$)/g, '$1\n').trim()] : [];
  return [title, ...wrapped, HOW_TO_CHECK].join('\n\n');
}
