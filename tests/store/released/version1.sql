-- A dump of a database that version 1 of the schema wrote.
PRAGMA application_id = 1097024611;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE log (
            table_id INTEGER NOT NULL REFERENCES tables,
            seq INTEGER NOT NULL,
            action_id TEXT NOT NULL,
            at TEXT NOT NULL,
            action TEXT NOT NULL,
            outcome TEXT NOT NULL,
            PRIMARY KEY (table_id, seq),
            UNIQUE (table_id, action_id)
        );
INSERT INTO "log" VALUES(1,1,'7a742d86be5e4e0c930724a884463c0c','2026-12-25T14:52:02.507068+00:00','{"kind": "create"}','[{"kind": "set-up", "position": "2,1,13@off:6,14@off:w:roll"}]');
INSERT INTO "log" VALUES(1,2,'c5dc2e189afc4d00a15d6ade917701ef','2026-12-25T14:52:02.547905+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "2,1,13@off:6,14@off:w:51", "side": "w", "dice": [5, 1]}]');
INSERT INTO "log" VALUES(1,3,'a5fc76348ec9459bbdb5642b0e4a25ed','2026-12-25T14:52:02.587848+00:00','{"kind": "forced", "side": "w"}','[{"kind": "step", "position": "2,14@off:6,14@off:w:51", "side": "w", "step": [1, 0, 1, false], "automatic": true}, {"kind": "stage", "position": "2,14@off:6,14@off:b:roll", "side": "w"}, {"kind": "done", "position": "2,14@off:6,14@off:b:roll", "side": "w", "automatic": true}]');
INSERT INTO "log" VALUES(1,4,'7243106614cd4096a74a9e9e70e2a797','2026-12-25T14:52:02.615057+00:00','{"kind": "throw", "side": "b"}','[{"kind": "throw", "position": "2,14@off:6,14@off:b:41", "side": "b", "dice": [1, 4]}, {"kind": "stage", "position": "2,14@off:6,14@off:w:roll", "side": "b"}, {"kind": "done", "position": "2,14@off:6,14@off:w:roll", "side": "b", "automatic": true}]');
INSERT INTO "log" VALUES(1,5,'3a62a8bbc6a5419f9a08fc00cf94e498','2026-12-25T14:52:02.660957+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "2,14@off:6,14@off:w:44", "side": "w", "dice": [4, 4]}, {"kind": "stage", "position": "2,14@off:6,14@off:w:c33", "side": "w"}, {"kind": "stage", "position": "2,14@off:6,14@off:b:roll", "side": "w"}, {"kind": "done", "position": "2,14@off:6,14@off:b:roll", "side": "w", "automatic": true}]');
INSERT INTO "log" VALUES(1,6,'5af05b8a765c4416b4d06df3eb5c7ca9','2026-12-25T14:52:02.692233+00:00','{"kind": "throw", "side": "b"}','[{"kind": "throw", "position": "2,14@off:6,14@off:b:42", "side": "b", "dice": [2, 4]}, {"kind": "stage", "position": "2,14@off:6,14@off:w:roll", "side": "b"}, {"kind": "done", "position": "2,14@off:6,14@off:w:roll", "side": "b", "automatic": true}]');
INSERT INTO "log" VALUES(1,7,'82c3b8d383f14d2793ea4753d456e0b8','2026-12-25T14:52:02.722419+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "2,14@off:6,14@off:w:66", "side": "w", "dice": [6, 6]}, {"kind": "stage", "position": "2,14@off:6,14@off:w:c11", "side": "w"}, {"kind": "stage", "position": "2,14@off:6,14@off:b:roll", "side": "w"}, {"kind": "done", "position": "2,14@off:6,14@off:b:roll", "side": "w", "automatic": true}]');
INSERT INTO "log" VALUES(1,8,'61b671651f6545889359713dd0acbe48','2026-12-25T14:52:02.754541+00:00','{"kind": "throw", "side": "b"}','[{"kind": "throw", "position": "2,14@off:6,14@off:b:65", "side": "b", "dice": [6, 5]}]');
INSERT INTO "log" VALUES(1,9,'f5a41e2333654888a82770f6070f9d9f','2026-12-25T14:52:02.792906+00:00','{"kind": "forced", "side": "b"}','[{"kind": "step", "position": "2,14@off:15@off:b:65", "side": "b", "step": [6, 0, 6, false], "automatic": true}, {"kind": "stage", "position": "2,14@off:15@off:b:won", "side": "b"}, {"kind": "end", "position": "2,14@off:15@off:b:won", "side": "b", "points": 1}]');
INSERT INTO "log" VALUES(2,1,'c866a552981a4286b912f9a660c7aa10','2026-12-25T14:52:02.817117+00:00','{"kind": "create"}','[{"kind": "start", "position": "15@res:15@res:w:roll:cube=1:match=3"}]');
INSERT INTO "log" VALUES(2,2,'5351335a411a4857a70444ab48432ca2','2026-12-25T14:52:02.839841+00:00','{"kind": "throw", "side": "w"}','[{"kind": "decide", "position": "15@res:15@res:b:roll:cube=1:match=3", "side": "b", "dice": [5, 6]}]');
INSERT INTO "log" VALUES(2,3,'d83b2ab5c36d47318e72b1c87a574a31','2026-12-25T14:52:02.858920+00:00','{"kind": "throw", "side": "b"}','[{"kind": "throw", "position": "15@res:15@res:b:11:cube=1:match=3", "side": "b", "dice": [1, 1]}]');
INSERT INTO "log" VALUES(2,4,'86fedef954dd45dc8db61a49fffe4cc1','2026-12-25T14:52:02.896027+00:00','{"kind": "move", "side": "b", "steps": [[26, 24, 1, false], [26, 24, 1, false], [26, 24, 1, false], [26, 24, 1, false]], "automatic": true}','[{"kind": "step", "position": "15@res:14@res,24:b:11:cube=1:match=3", "side": "b", "step": [26, 24, 1, false], "automatic": true}, {"kind": "step", "position": "15@res:13@res,2@24:b:11:cube=1:match=3", "side": "b", "step": [26, 24, 1, false], "automatic": true}, {"kind": "step", "position": "15@res:12@res,3@24:b:11:cube=1:match=3", "side": "b", "step": [26, 24, 1, false], "automatic": true}, {"kind": "step", "position": "15@res:11@res,4@24:b:11:cube=1:match=3", "side": "b", "step": [26, 24, 1, false], "automatic": true}, {"kind": "stage", "position": "15@res:11@res,4@24:b:c66:cube=1:match=3", "side": "b"}]');
INSERT INTO "log" VALUES(2,5,'dfa8ebe430d44a9dba6fec4313993be9','2026-12-25T14:52:02.933904+00:00','{"kind": "move", "side": "b", "steps": [[26, 19, 6, false], [26, 19, 6, false], [24, 18, 6, false], [24, 18, 6, false]], "automatic": true}','[{"kind": "step", "position": "15@res:10@res,4@24,19:b:c66:cube=1:match=3", "side": "b", "step": [26, 19, 6, false], "automatic": true}, {"kind": "step", "position": "15@res:9@res,4@24,2@19:b:c66:cube=1:match=3", "side": "b", "step": [26, 19, 6, false], "automatic": true}, {"kind": "step", "position": "15@res:9@res,3@24,2@19,18:b:c66:cube=1:match=3", "side": "b", "step": [24, 18, 6, false], "automatic": true}, {"kind": "step", "position": "15@res:9@res,2@24,2@19,2@18:b:c66:cube=1:match=3", "side": "b", "step": [24, 18, 6, false], "automatic": true}, {"kind": "stage", "position": "15@res:9@res,2@24,2@19,2@18:w:roll:cube=1:match=3", "side": "b"}, {"kind": "done", "position": "15@res:9@res,2@24,2@19,2@18:w:roll:cube=1:match=3", "side": "b", "automatic": true}]');
INSERT INTO "log" VALUES(2,6,'db9c90d748a54909875f40ac3d7f3d55','2026-12-25T14:52:02.974790+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "15@res:9@res,2@24,2@19,2@18:w:22:cube=1:match=3", "side": "w", "dice": [2, 2]}]');
INSERT INTO "log" VALUES(2,7,'6e3714af956f4750aa138f43434b5985','2026-12-25T14:52:03.009878+00:00','{"kind": "move", "side": "w", "steps": [[26, 23, 2, false], [26, 23, 2, false], [26, 23, 2, false], [26, 23, 2, false]], "automatic": true}','[{"kind": "step", "position": "14@res,23:9@res,2@24,2@19,2@18:w:22:cube=1:match=3", "side": "w", "step": [26, 23, 2, false], "automatic": true}, {"kind": "step", "position": "13@res,2@23:9@res,2@24,2@19,2@18:w:22:cube=1:match=3", "side": "w", "step": [26, 23, 2, false], "automatic": true}, {"kind": "step", "position": "12@res,3@23:9@res,2@24,2@19,2@18:w:22:cube=1:match=3", "side": "w", "step": [26, 23, 2, false], "automatic": true}, {"kind": "step", "position": "11@res,4@23:9@res,2@24,2@19,2@18:w:22:cube=1:match=3", "side": "w", "step": [26, 23, 2, false], "automatic": true}, {"kind": "stage", "position": "11@res,4@23:9@res,2@24,2@19,2@18:w:c55:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(2,8,'61d9b3034b2441c5900a37a49d278ea7','2026-12-25T14:52:03.067855+00:00','{"kind": "move", "side": "w", "steps": [[26, 20, 5, false], [26, 20, 5, false], [23, 18, 5, false], [23, 18, 5, false]], "automatic": true}','[{"kind": "step", "position": "10@res,4@23,20:9@res,2@24,2@19,2@18:w:c55:cube=1:match=3", "side": "w", "step": [26, 20, 5, false], "automatic": true}, {"kind": "step", "position": "9@res,4@23,2@20:9@res,2@24,2@19,2@18:w:c55:cube=1:match=3", "side": "w", "step": [26, 20, 5, false], "automatic": true}, {"kind": "step", "position": "9@res,3@23,2@20,18:9@res,2@24,2@19,2@18:w:c55:cube=1:match=3", "side": "w", "step": [23, 18, 5, false], "automatic": true}, {"kind": "step", "position": "9@res,2@23,2@20,2@18:9@res,2@24,2@19,2@18:w:c55:cube=1:match=3", "side": "w", "step": [23, 18, 5, false], "automatic": true}, {"kind": "stage", "position": "9@res,2@23,2@20,2@18:9@res,2@24,2@19,2@18:b:roll:cube=1:match=3", "side": "w"}, {"kind": "done", "position": "9@res,2@23,2@20,2@18:9@res,2@24,2@19,2@18:b:roll:cube=1:match=3", "side": "w", "automatic": true}]');
CREATE TABLE profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
INSERT INTO "profiles" VALUES(1,'local');
CREATE TABLE puzzles (
            profile INTEGER NOT NULL REFERENCES profiles,
            position TEXT NOT NULL,
            played TEXT NOT NULL DEFAULT '',
            tries INTEGER NOT NULL DEFAULT 0,
            last_try INTEGER NOT NULL DEFAULT 0,
            solved INTEGER NOT NULL DEFAULT FALSE,
            PRIMARY KEY (profile, position)
        );
INSERT INTO "puzzles" VALUES(1,'15@res:15@res:w:65','res/14',0,0,0);
CREATE TABLE ratings (
            profile INTEGER NOT NULL REFERENCES profiles,
            table_id INTEGER NOT NULL REFERENCES tables,
            game INTEGER NOT NULL,
            level TEXT NOT NULL,
            decisions INTEGER NOT NULL,
            loss REAL NOT NULL,
            PRIMARY KEY (profile, table_id, game)
        );
INSERT INTO "ratings" VALUES(1,1,1,'expert',3,0.25);
CREATE TABLE seats (
            table_id INTEGER NOT NULL REFERENCES tables,
            side TEXT NOT NULL,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            player TEXT NOT NULL,
            profile INTEGER REFERENCES profiles,
            PRIMARY KEY (table_id, side)
        );
INSERT INTO "seats" VALUES(1,'w','Ada','person','',1);
INSERT INTO "seats" VALUES(1,'b','Computer','computer','club',NULL);
INSERT INTO "seats" VALUES(2,'w','Ada','person','',1);
INSERT INTO "seats" VALUES(2,'b','Ben','person','',1);
CREATE TABLE settings (
            profile INTEGER NOT NULL REFERENCES profiles,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (profile, key)
        );
INSERT INTO "settings" VALUES(1,'board.speed','"fast"');
CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            owner INTEGER NOT NULL REFERENCES profiles,
            created TEXT NOT NULL,
            updated TEXT NOT NULL,
            setup TEXT NOT NULL,
            summary TEXT NOT NULL
        );
INSERT INTO "tables" VALUES(1,1,'2026-12-25T14:52:02.507068+00:00','2026-12-25T14:52:02.792906+00:00','{"start": "2,1,13@off:6,14@off:w:roll", "set_position": true, "manual_dice": false, "seed": 4}','{"results": [{"winner": "b", "points": 1, "score": 1, "how": "borne-off", "helped": false}], "score": [0, 1], "winner": null, "finished": true}');
INSERT INTO "tables" VALUES(2,1,'2026-12-25T14:52:02.817117+00:00','2026-12-25T14:52:03.067855+00:00','{"start": "15@res:15@res:w:roll:cube=1:match=3", "set_position": false, "manual_dice": false, "seed": null}','{"results": [], "score": [0, 0], "winner": null, "finished": false}');
CREATE INDEX tables_by_owner ON tables (owner);
CREATE INDEX seats_by_profile ON seats (profile);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('profiles',1);
INSERT INTO "sqlite_sequence" VALUES('tables',2);
COMMIT;
