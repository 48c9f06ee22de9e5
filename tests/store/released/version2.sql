-- A dump of a database that version 2 of the schema wrote.
BEGIN TRANSACTION;
CREATE TABLE devices (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            token_hash BLOB NOT NULL UNIQUE,
            profile INTEGER NOT NULL REFERENCES profiles,
            name TEXT NOT NULL,
            created TEXT NOT NULL,
            seen TEXT NOT NULL
        );
INSERT INTO "devices" VALUES(1,X'4268C741E9DBB0821D4AF550771F44E347BE2B65DD5B9F7E5C90ABDA98BD0DB7',1,'Browser','2026-12-25T15:31:47.372559+00:00','2026-12-25T15:31:47.372559+00:00');
INSERT INTO "devices" VALUES(2,X'9E82DD3B4275222461E460372BE44FF4FE6CA4F0C705E38D9F7A2E09ED3E7595',2,'Browser','2026-12-25T15:31:47.607810+00:00','2026-12-25T15:31:47.607810+00:00');
CREATE TABLE links (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            token_hash BLOB NOT NULL UNIQUE,
            kind TEXT NOT NULL,
            maker INTEGER NOT NULL REFERENCES profiles,
            expires TEXT NOT NULL,
            details TEXT NOT NULL,
            table_id INTEGER REFERENCES tables,
            taker INTEGER REFERENCES profiles,
            device INTEGER REFERENCES devices ON DELETE SET NULL,
            claim_hash BLOB
        );
INSERT INTO "links" VALUES(1,X'D88B341BD79DE4C9B50986222D7C36DAF6D0E43924E4DD38A99A1E85B35DBA3C','pairing',1,'2026-12-25T16:31:47.303235+00:00','{}',NULL,1,1,NULL);
INSERT INTO "links" VALUES(2,X'5642D313287EBB5EF95BD7E1C814436081C7ACEB8CF882EF2471B3E478763DFA','invitation',1,'2027-01-01T15:31:47.471845+00:00','{"name": "Ada", "start": "15@res:15@res:w:roll:cube=1:match=3", "coach": true}',1,2,2,NULL);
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
INSERT INTO "log" VALUES(1,1,'4b3af98d9cd14e34825666a53f5d79fa','2026-12-25T15:31:47.601152+00:00','{"kind": "create"}','[{"kind": "start", "position": "15@res:15@res:w:roll:cube=1:match=3"}, {"kind": "seal", "position": "15@res:15@res:w:roll:cube=1:match=3", "text": "c7fe557ec5d62e69b7e5bd1497ae270e5a0c2e038fb14899c5b7409f260ddd8e", "version": 1}]');
INSERT INTO "log" VALUES(1,2,'50643e87e8af49ccabb1d28bea7d8d66','2026-12-25T15:31:47.879243+00:00','{"kind": "seed", "side": "w", "text": "a22f8eb3affc998fa3ed41190976fbf5"}','[{"kind": "seed", "position": "15@res:15@res:w:roll:cube=1:match=3", "side": "w", "text": "a22f8eb3affc998fa3ed41190976fbf5"}]');
INSERT INTO "log" VALUES(1,3,'45d9f7b17f6441749255a7467ce0793e','2026-12-25T15:31:47.911318+00:00','{"kind": "seed", "side": "b", "text": "666da03c2d52533bb1129ddba723bc14"}','[{"kind": "seed", "position": "15@res:15@res:w:roll:cube=1:match=3", "side": "b", "text": "666da03c2d52533bb1129ddba723bc14"}]');
INSERT INTO "log" VALUES(1,4,'9d2e9ef0a6144332935bc267133bcbe1','2026-12-25T15:31:47.912299+00:00','{"kind": "throw", "side": "w"}','[{"kind": "decide", "position": "15@res:15@res:b:roll:cube=1:match=3", "side": "b", "dice": [1, 3]}]');
INSERT INTO "log" VALUES(1,5,'8f94ec31062945e78f16ac39eaaba25c','2026-12-25T15:31:47.946834+00:00','{"kind": "throw", "side": "b"}','[{"kind": "throw", "position": "15@res:15@res:b:64:cube=1:match=3", "side": "b", "dice": [4, 6]}]');
INSERT INTO "log" VALUES(1,6,'9e164c8991174c47b46144c11e475eb5','2026-12-25T15:31:47.982913+00:00','{"kind": "move", "side": "b", "steps": [[26, 21, 4, false], [21, 15, 6, false]]}','[{"kind": "step", "position": "15@res:14@res,21:b:64:cube=1:match=3", "side": "b", "step": [26, 21, 4, false]}, {"kind": "step", "position": "15@res:14@res,15:b:64:cube=1:match=3", "side": "b", "step": [21, 15, 6, false]}, {"kind": "stage", "position": "15@res:14@res,15:w:roll:cube=1:match=3", "side": "b"}]');
INSERT INTO "log" VALUES(1,7,'0883678d64a045068674d9c10eb9a7d9','2026-12-25T15:31:48.015830+00:00','{"kind": "done", "side": "b"}','[{"kind": "done", "position": "15@res:14@res,15:w:roll:cube=1:match=3", "side": "b"}]');
INSERT INTO "log" VALUES(1,8,'bb3078728337468dbe4e226abb257f22','2026-12-25T15:31:48.052914+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "15@res:14@res,15:w:43:cube=1:match=3", "side": "w", "dice": [4, 3]}]');
INSERT INTO "log" VALUES(1,9,'092ee27d56fc4977aa59b241fb4bb5ac','2026-12-25T15:31:48.087254+00:00','{"kind": "move", "side": "w", "steps": [[26, 22, 3, false], [22, 18, 4, false]]}','[{"kind": "step", "position": "14@res,22:14@res,15:w:43:cube=1:match=3", "side": "w", "step": [26, 22, 3, false]}, {"kind": "step", "position": "14@res,18:14@res,15:w:43:cube=1:match=3", "side": "w", "step": [22, 18, 4, false]}, {"kind": "stage", "position": "14@res,18:14@res,15:b:roll:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,10,'7331735878ea4e0ea5c1c70c1bf4c8af','2026-12-25T15:31:48.143324+00:00','{"kind": "done", "side": "w"}','[{"kind": "done", "position": "14@res,18:14@res,15:b:roll:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,11,'c243e588eca343f893d0113f99d5ed26','2026-12-25T15:31:48.175861+00:00','{"kind": "throw", "side": "b"}','[{"kind": "throw", "position": "14@res,18:14@res,15:b:43:cube=1:match=3", "side": "b", "dice": [4, 3]}]');
INSERT INTO "log" VALUES(1,12,'30d6abfd9f0747c28a4fef6e49e3856e','2026-12-25T15:31:48.214545+00:00','{"kind": "move", "side": "b", "steps": [[15, 12, 3, false], [12, 8, 4, false]]}','[{"kind": "step", "position": "14@res,18:14@res,12:b:43:cube=1:match=3", "side": "b", "step": [15, 12, 3, false]}, {"kind": "step", "position": "14@res,18:14@res,8:b:43:cube=1:match=3", "side": "b", "step": [12, 8, 4, false]}, {"kind": "stage", "position": "14@res,18:14@res,8:w:roll:cube=1:match=3", "side": "b"}]');
INSERT INTO "log" VALUES(1,13,'3bb866b2aa2142ae81e15818e60dc8a3','2026-12-25T15:31:48.246776+00:00','{"kind": "done", "side": "b"}','[{"kind": "done", "position": "14@res,18:14@res,8:w:roll:cube=1:match=3", "side": "b"}]');
INSERT INTO "log" VALUES(1,14,'0a81ba0c91c44b80af1ace3fb9ee4c4c','2026-12-25T15:31:48.263300+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "14@res,18:14@res,8:w:21:cube=1:match=3", "side": "w", "dice": [2, 1]}]');
INSERT INTO "log" VALUES(1,15,'0a9dfc5c2b3e470cb1c515f0dbf28eab','2026-12-25T15:31:48.302303+00:00','{"kind": "move", "side": "w", "steps": [[18, 16, 2, false], [16, 15, 1, false]]}','[{"kind": "step", "position": "14@res,16:14@res,8:w:21:cube=1:match=3", "side": "w", "step": [18, 16, 2, false]}, {"kind": "step", "position": "14@res,15:14@res,8:w:21:cube=1:match=3", "side": "w", "step": [16, 15, 1, false]}, {"kind": "stage", "position": "14@res,15:14@res,8:w:name:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,16,'419f64fed63b497f9f0c4345fe906984','2026-12-25T15:31:48.373130+00:00','{"kind": "name", "side": "w", "double": 4}','[{"kind": "name", "position": "14@res,15:14@res,8:w:n44:cube=1:match=3", "side": "w", "dice": [4, 4]}]');
INSERT INTO "log" VALUES(1,17,'0fbb6278a7e0485f9f15fb3404e6e6a2','2026-12-25T15:31:48.398859+00:00','{"kind": "move", "side": "w", "steps": [[26, 21, 4, false], [21, 17, 4, true], [17, 13, 4, false], [13, 9, 4, false]]}','[{"kind": "step", "position": "13@res,21,15:14@res,8:w:n44:cube=1:match=3", "side": "w", "step": [26, 21, 4, false]}, {"kind": "step", "position": "13@res,17,15:14@res,bar:w:n44:cube=1:match=3", "side": "w", "step": [21, 17, 4, true]}, {"kind": "step", "position": "13@res,15,13:14@res,bar:w:n44:cube=1:match=3", "side": "w", "step": [17, 13, 4, false]}, {"kind": "step", "position": "13@res,15,9:14@res,bar:w:n44:cube=1:match=3", "side": "w", "step": [13, 9, 4, false]}, {"kind": "stage", "position": "13@res,15,9:14@res,bar:w:c33r:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,18,'ca3dadfd5f094934a647ecb288a61388','2026-12-25T15:31:48.455434+00:00','{"kind": "move", "side": "w", "steps": [[15, 12, 3, false], [12, 9, 3, false], [9, 6, 3, false], [6, 3, 3, false]]}','[{"kind": "step", "position": "13@res,12,9:14@res,bar:w:c33r:cube=1:match=3", "side": "w", "step": [15, 12, 3, false]}, {"kind": "step", "position": "13@res,2@9:14@res,bar:w:c33r:cube=1:match=3", "side": "w", "step": [12, 9, 3, false]}, {"kind": "step", "position": "13@res,9,6:14@res,bar:w:c33r:cube=1:match=3", "side": "w", "step": [9, 6, 3, false]}, {"kind": "step", "position": "13@res,9,3:14@res,bar:w:c33r:cube=1:match=3", "side": "w", "step": [6, 3, 3, false]}, {"kind": "stage", "position": "13@res,9,3:14@res,bar:w:roll:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,19,'14d6e5988af7464a85410d7f1ceefbfc','2026-12-25T15:31:48.498682+00:00','{"kind": "done", "side": "w"}','[{"kind": "done", "position": "13@res,9,3:14@res,bar:w:roll:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,20,'0c9c8c4e98b942819c8af21d0cb98496','2026-12-25T15:31:48.529581+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "13@res,9,3:14@res,bar:w:31:cube=1:match=3", "side": "w", "dice": [1, 3]}]');
INSERT INTO "log" VALUES(1,21,'fff1ef5231ef4d83b729c973b4a5af2b','2026-12-25T15:31:48.566534+00:00','{"kind": "move", "side": "w", "steps": [[9, 8, 1, false], [8, 5, 3, false]]}','[{"kind": "step", "position": "13@res,8,3:14@res,bar:w:31:cube=1:match=3", "side": "w", "step": [9, 8, 1, false]}, {"kind": "step", "position": "13@res,5,3:14@res,bar:w:31:cube=1:match=3", "side": "w", "step": [8, 5, 3, false]}, {"kind": "stage", "position": "13@res,5,3:14@res,bar:b:roll:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,22,'c000a898671940cc9d046e4699312567','2026-12-25T15:31:48.603086+00:00','{"kind": "done", "side": "w"}','[{"kind": "done", "position": "13@res,5,3:14@res,bar:b:roll:cube=1:match=3", "side": "w"}]');
INSERT INTO "log" VALUES(1,23,'0c05c4d4fc124c49afe39b6cf9a0852b','2026-12-25T15:31:48.642739+00:00','{"kind": "throw", "side": "b"}','[{"kind": "throw", "position": "13@res,5,3:14@res,bar:b:31:cube=1:match=3", "side": "b", "dice": [1, 3]}]');
INSERT INTO "log" VALUES(1,24,'070ba97066384d7f8c6bc6da1915ea12','2026-12-25T15:31:48.670615+00:00','{"kind": "resign", "side": "w", "score": 1}','[{"kind": "resign", "position": "13@res,5,3:14@res,bar:b:31:cube=1:match=3", "side": "w", "points": 1}]');
INSERT INTO "log" VALUES(1,25,'b1de1c54317947a38e20ae6ef7862113','2026-12-25T15:31:48.701188+00:00','{"kind": "accept", "side": "b"}','[{"kind": "accept", "position": "13@res,5,3:14@res,bar:b:31:cube=1:match=3", "side": "b"}, {"kind": "end", "position": "13@res,5,3:14@res,bar:b:31:cube=1:match=3", "side": "b", "points": 1}]');
INSERT INTO "log" VALUES(1,26,'a49bc6b5037f45d180963e7e0dbfb863','2026-12-25T15:31:48.774975+00:00','{"kind": "next-game", "side": "b"}','[{"kind": "start", "position": "15@res:15@res:w:roll:cube=1:match=3:score=0-1"}, {"kind": "seal", "position": "15@res:15@res:w:roll:cube=1:match=3:score=0-1", "text": "92a45838af6665e89e649dd1ee28f84e878f53ffb16e7f059a68906477eaf56a", "version": 1}]');
INSERT INTO "log" VALUES(1,27,'6059ee4ecf8c4a8f9149e3daf5fd7069','2026-12-25T15:31:48.815508+00:00','{"kind": "seed", "side": "w", "text": "9a0dd161fd82314ba0faa86732b343a3"}','[{"kind": "seed", "position": "15@res:15@res:w:roll:cube=1:match=3:score=0-1", "side": "w", "text": "9a0dd161fd82314ba0faa86732b343a3"}]');
INSERT INTO "log" VALUES(1,28,'88d77374eceb4694b0793eb35d1a5609','2026-12-25T15:31:48.851660+00:00','{"kind": "seed", "side": "b", "text": "979e25d502842630daaa91b85985a054"}','[{"kind": "seed", "position": "15@res:15@res:w:roll:cube=1:match=3:score=0-1", "side": "b", "text": "979e25d502842630daaa91b85985a054"}]');
INSERT INTO "log" VALUES(1,29,'9023ccc369e34b26a0450feb215ca0bf','2026-12-25T15:31:48.852737+00:00','{"kind": "throw", "side": "w"}','[{"kind": "decide", "position": "15@res:15@res:w:roll:cube=1:match=3:score=0-1", "side": "w", "dice": [6, 3]}]');
INSERT INTO "log" VALUES(1,30,'e303d941192848cc91674cc017395e0c','2026-12-25T15:31:48.899369+00:00','{"kind": "throw", "side": "w"}','[{"kind": "throw", "position": "15@res:15@res:w:63:cube=1:match=3:score=0-1", "side": "w", "dice": [6, 3]}]');
INSERT INTO "log" VALUES(1,31,'4ec0a89f71f149ed919556dafb3cc3a3','2026-12-25T15:31:48.960509+00:00','{"kind": "move", "side": "w", "steps": [[26, 22, 3, false]]}','[{"kind": "step", "position": "14@res,22:15@res:w:63:cube=1:match=3:score=0-1", "side": "w", "step": [26, 22, 3, false]}]');
INSERT INTO "log" VALUES(1,32,'f1217f1088324debb16b4a2a149fb1fb','2026-12-25T15:31:48.983304+00:00','{"kind": "move", "side": "w", "steps": [[22, 16, 6, false]]}','[{"kind": "step", "position": "14@res,16:15@res:w:63:cube=1:match=3:score=0-1", "side": "w", "step": [22, 16, 6, false]}, {"kind": "stage", "position": "14@res,16:15@res:b:roll:cube=1:match=3:score=0-1", "side": "w"}]');
CREATE TABLE profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
INSERT INTO "profiles" VALUES(1,'local');
INSERT INTO "profiles" VALUES(2,'guest');
CREATE TABLE puzzles (
            profile INTEGER NOT NULL REFERENCES profiles,
            position TEXT NOT NULL,
            played TEXT NOT NULL DEFAULT '',
            tries INTEGER NOT NULL DEFAULT 0,
            last_try INTEGER NOT NULL DEFAULT 0,
            solved INTEGER NOT NULL DEFAULT FALSE,
            PRIMARY KEY (profile, position)
        );
CREATE TABLE ratings (
            profile INTEGER NOT NULL REFERENCES profiles,
            table_id INTEGER NOT NULL REFERENCES tables,
            game INTEGER NOT NULL,
            level TEXT NOT NULL,
            decisions INTEGER NOT NULL,
            loss REAL NOT NULL,
            PRIMARY KEY (profile, table_id, game)
        );
CREATE TABLE seats (
            table_id INTEGER NOT NULL REFERENCES tables,
            side TEXT NOT NULL,
            name TEXT NOT NULL,
            kind TEXT NOT NULL,
            player TEXT NOT NULL,
            profile INTEGER REFERENCES profiles, coach INTEGER NOT NULL DEFAULT FALSE, again INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (table_id, side)
        );
INSERT INTO "seats" VALUES(1,'w','Ada','person','',1,1,1);
INSERT INTO "seats" VALUES(1,'b','Bérénice','person','',2,1,1);
CREATE TABLE settings (
            profile INTEGER NOT NULL REFERENCES profiles,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (profile, key)
        );
INSERT INTO "settings" VALUES(1,'server.cookie','"aceydeucey-b02b70e1"');
INSERT INTO "settings" VALUES(1,'friend.name','"Ada"');
INSERT INTO "settings" VALUES(2,'friend.name','"B\u00e9r\u00e9nice"');
CREATE TABLE tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            owner INTEGER NOT NULL REFERENCES profiles,
            created TEXT NOT NULL,
            updated TEXT NOT NULL,
            setup TEXT NOT NULL,
            summary TEXT NOT NULL
        , follows INTEGER REFERENCES tables, request TEXT);
INSERT INTO "tables" VALUES(1,1,'2026-12-25T15:31:47.601152+00:00','2026-12-25T15:31:48.983304+00:00','{"start": "15@res:15@res:w:roll:cube=1:match=3", "set_position": false, "manual_dice": false, "seed": null}','{"results": [{"winner": "b", "points": 1, "score": 1, "how": "resigned", "helped": false}], "score": [0, 1], "winner": null, "finished": false}',NULL,NULL);
CREATE INDEX tables_by_owner ON tables (owner);
CREATE INDEX seats_by_profile ON seats (profile);
CREATE INDEX devices_by_profile ON devices (profile);
CREATE INDEX links_by_maker ON links (maker);
CREATE UNIQUE INDEX tables_by_follows ON tables (follows);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('profiles',2);
INSERT INTO "sqlite_sequence" VALUES('links',2);
INSERT INTO "sqlite_sequence" VALUES('devices',2);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
PRAGMA application_id = 1097024611;
PRAGMA user_version = 2;
