// Checks Cutbook's checkpoints and proofs, given as JSON on standard input, with Go's own implementation of them.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	var claims struct {
		Key        string
		Notes      []string
		Inclusions []struct {
			Position, Size int64
			Leaf           []byte
			Proof          []tlog.Hash
		}
		Consistencies []struct {
			Old, New int64
			Proof    []tlog.Hash
		}
	}
	must(0, json.NewDecoder(os.Stdin).Decode(&claims))

	var stored []tlog.Hash
	tree := tlog.HashReaderFunc(func(indexes []int64) (found []tlog.Hash, _ error) {
		for _, index := range indexes {
			found = append(found, stored[index])
		}
		return
	})
	for index, one := range claims.Inclusions {
		stored = append(stored, must(tlog.StoredHashes(int64(index), one.Leaf, tree))...)
	}
	root := func(size int64) tlog.Hash { return must(tlog.TreeHash(size, tree)) }

	keys := note.VerifierList(must(note.NewVerifier(claims.Key)))
	for _, signed := range claims.Notes {
		lines := strings.Split(must(note.Open([]byte(signed), keys)).Text, "\n")
		if must(tlog.ParseHash(lines[2])) != root(must(strconv.ParseInt(lines[1], 10, 64))) {
			log.Fatal("the root differs at size ", lines[1])
		}
	}
	for _, one := range claims.Inclusions {
		must(0, tlog.CheckRecord(one.Proof, one.Size, root(one.Size), one.Position-1, tlog.RecordHash(one.Leaf)))
	}
	for _, one := range claims.Consistencies {
		must(0, tlog.CheckTree(one.Proof, one.New, root(one.New), one.Old, root(one.Old)))
	}
	fmt.Println(len(claims.Notes), "notes,", len(claims.Inclusions), "inclusion proofs and", len(claims.Consistencies), "consistency proofs agree")
}
