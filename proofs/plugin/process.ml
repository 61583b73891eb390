(* Runs [work] in a copy of this process, and gives its id. *)
let start work =
  flush_all ();
  match Unix.fork () with
  | 0 ->
      (* Copies would draw the same names for their temporary files. *)
      let folder = Filename.concat Request.out (string_of_int (Unix.getpid ())) in
      (try
         Unix.mkdir folder 0o700;
         Filename.set_temp_dir_name folder;
         work ()
       with error -> prerr_endline (Printexc.to_string error));
      flush_all ();
      Unix._exit 0
  | child -> child
